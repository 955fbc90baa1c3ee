parameters: [int n, "int[] need", "int[][] friends"]
result: long[]
time: 1
constraints:
  - 2 <= n <= 40000
  - len(need) = n
  - 0 <= need[i] <= 5
  - 1 <= len(friends) <= 70000
  - len(friends[i]) = 3
  - 1 <= friends[i][0] < friends[i][1] <= n
  - 1 <= friends[i][2] <= 10^6
  - simple friends
layout:
  - n len(friends)
  - need
  - friends
examples:
  - input: n = 5, need = [0, 1, 2, 1, 2], friends = [[1, 2, 3], [1, 3, 1], [2, 3, 4], [3, 4, 2], [4, 5, 1]]
    result: [0, 3, 7, 9, -1]
  - input: n = 4, need = [2, 0, 0, 1], friends = [[1, 2, 5], [1, 3, 5]]
    result: [5, 0, 0, -1]
cases:
  - n = 2, need = [1, 1], friends = [[1, 2, 1]]
  - n = 3, need = [0, 2, 2], friends = [[1, 2, 1], [1, 3, 1], [2, 3, 1]]
  - n = 3, need = [0, 1, 1], friends = [[1, 3, 10], [1, 2, 1], [2, 3, 1]]
  - n = 4, need = [0, 0, 0, 2], friends = [[1, 4, 9], [2, 4, 8], [3, 4, 1]]
tests:
  - ["n = 40000", "len(friends) = 70000", "need[i] <= 2"]
  - ["n = 300", "len(friends) = 20000"]
  - ["n = 200", "len(friends) = 800", "need[i] <= 3", "friends[i][2] <= 3"]
small: ["n <= 7", "len(friends) <= 14", "need[i] <= 2", "friends[i][2] <= 9"]
mistakes:
  counts_when_sent.py: WA
  plain_queue.py: WA
  int_overflow.java: WA
  scan_for_earliest.cpp: TLE
picture: {graph: friends, nodes: n, directed: false}
