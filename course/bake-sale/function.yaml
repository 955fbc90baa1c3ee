parameters: ["int[][] cakes"]
result: long
time: 1
constraints:
  - 2 <= len(cakes) <= 100000
  - len(cakes[i]) = 2
  - 1 <= cakes[i][0] <= 100000
  - 0 <= cakes[i][1] <= 10^9
layout:
  - len(cakes)
  - cakes
examples:
  - input: cakes = [[4, 1], [2, 9], [3, 7]]
    result: 10
  - input: cakes = [[5, 0], [1, 2]]
    result: 3
cases:
  - cakes = [[1, 0], [1, 0]]
  - cakes = [[100000, 1000000000], [100000, 1000000000]]
  - cakes = [[9, 5], [1, 4], [1, 3]]
  - cakes = [[1, 100], [10, 1], [1, 8], [10, 2]]
  - cakes = [[1, 50], [20, 30], [2, 29], [30, 0]]
  - cakes = [[1, 20], [1, 20], [9, 0]]
tests:
  - ["len(cakes) = 100000", "90000 <= cakes[i][0]", "cakes[i][1] <= 1000"]
  - ["len(cakes) = 100000", "cakes[i][0] <= 20000"]
  - ["len(cakes) = 1000", "cakes[i][0] <= 100", "cakes[i][1] <= 50000"]
  - ["len(cakes) = 1000", "cakes[i][1] = 7"]
small: ["len(cakes) <= 6", "cakes[i][0] <= 9", "cakes[i][1] <= 25"]
mistakes:
  buys_longest_bake.py: WA
  buys_last_ready.py: WA
  sorts_by_total.py: WA
  int_overflow.cpp: WA
  every_cake_again.cpp: TLE
