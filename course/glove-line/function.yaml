parameters: ["int[] sizes", string hands, int k]
result: long
time: 1
constraints:
  - 1 <= k <= len(sizes) <= 150000
  - 1 <= sizes[i] <= 100
  - len(hands) = len(sizes)
  - letters hands "LR"
layout:
  - len(sizes) k
  - sizes
  - hands
examples:
  - input: sizes = [7, 8, 7, 7, 8], hands = "LRRLL", k = 2
    result: 2
  - input: sizes = [5, 5, 6], hands = "LLR", k = 1
    result: 0
cases:
  - sizes = [1], hands = "R", k = 1
  - sizes = [100, 100, 100, 100, 100], hands = "LLLRR", k = 2
  - sizes = [3, 3, 3, 3, 3, 3], hands = "LRRRLL", k = 1
tests:
  - ["len(sizes) = 150000", "k = 1"]
  - ["len(sizes) = 150000", "k = 50000"]
  - ["len(sizes) = 150000", "k = 75000", "sizes[i] = 100"]
  - ["len(sizes) = 500", "k = 20", "sizes[i] <= 5"]
small: ["len(sizes) <= 14", "sizes[i] <= 3", "k <= 3"]
mistakes:
  any_two_gloves.py: WA
  always_breaks_pair.py: WA
  int_overflow.java: WA
  restart_every_time.cpp: TLE
