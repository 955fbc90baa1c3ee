parameters: [string rallies, int target]
result: int[]
time: 1
constraints:
  - 1 <= len(rallies) <= 1000
  - letters rallies "AB"
  - 1 <= target <= 30
layout:
  - rallies
  - target
examples:
  - input: rallies = "AABAAB", target = 4
    result: [1, 0]
  - input: rallies = "BBBB", target = 2
    result: [0, 2]
cases:
  - rallies = "A", target = 1
  - rallies = "A", target = 30
  - rallies = "AAABBAABAB", target = 5
  - rallies = "ABBBAABA", target = 3
tests:
  - ["len(rallies) = 1000", "target = 1"]
  - ["len(rallies) = 1000", "target = 7"]
  - ["len(rallies) = 1000", "target = 30"]
small: ["len(rallies) <= 40", "target <= 9"]
mistakes:
  exact_target.py: WA
  tie_is_behind.py: WA
  loser_keeps_points.py: WA
