parameters: [string ribbon, "int[][] pieces"]
result: int[]
time: 1
constraints:
  - 1 <= len(ribbon) <= 200000
  - letters ribbon a-z
  - 1 <= len(pieces) <= 50000
  - len(pieces[i]) = 2
  - 1 <= pieces[i][0] <= pieces[i][1] <= len(ribbon)
layout:
  - ribbon
  - len(pieces)
  - pieces
examples:
  - input: ribbon = "aabbbaca", pieces = [[1, 6], [2, 7], [3, 5]]
    result: [2, 4, 1]
  - input: ribbon = "xyxy", pieces = [[1, 4], [2, 4]]
    result: [4, 2]
cases:
  - ribbon = "z", pieces = [[1, 1]]
  - ribbon = "abba", pieces = [[1, 1], [1, 2], [2, 3], [2, 4], [1, 4], [4, 4]]
tests:
  - ["len(ribbon) = 200000", "len(pieces) = 50000", "pieces[i][0] <= 100", "199900 <= pieces[i][1]"]
  - ["len(ribbon) = 300", "len(pieces) = 2000", 'letters ribbon "ab"']
  - ["len(ribbon) = 1000", "len(pieces) = 100", 'letters ribbon "a"']
small: ["len(ribbon) <= 12", "len(pieces) <= 8", "letters ribbon a-c"]
mistakes:
  open_ends.py: WA
  no_stripes.py: WA
  border_before.java: WA
  walk_every_piece.cpp: TLE
