parameters: ["int[] jumps", "int[] points", int start]
result: int
time: 1
constraints:
  - 1 <= start <= len(jumps) <= 18
  - 1 <= jumps[i] <= 4
  - len(points) = len(jumps)
  - -100 <= points[i] <= 100
layout:
  - len(jumps) start
  - jumps
  - points
examples:
  - input: jumps = [1, 2, 1, 1, 2], points = [5, -2, 3, -4, 4], start = 3
    result: 10
  - input: jumps = [2, 1], points = [-3, 8], start = 1
    result: -3
cases:
  - jumps = [1], points = [-100], start = 1
  - jumps = [1, 1, 1], points = [-1, 5, -1], start = 2
  - jumps = [2, 1, 1, 3, 1, 2], points = [1, 2, 4, 8, 16, 32], start = 3
tests:
  - ["len(jumps) = 18", "jumps[i] = 1", "start = 9"]
  - ["len(jumps) = 18", "jumps[i] <= 2", "start = 10"]
  - ["len(jumps) = 18", "jumps[i] <= 3", "1 <= points[i]"]
  - ["len(jumps) = 18", "points[i] <= -1"]
small: ["len(jumps) <= 9"]
mistakes:
  no_undo.py: WA
  counts_sunk_pads.py: WA
  never_stops.java: WA
  best_starts_at_zero.py: WA
