parameters: ["int[][] west", "int[][] east", int change]
result: long
time: 1
constraints:
  - 1 <= len(west) <= 400
  - len(west[i]) = 2
  - 1 <= west[i][0] <= 1000
  - 1 <= west[i][1] <= 100
  - 1 <= len(east) <= 400
  - len(east[i]) = 2
  - 1 <= east[i][0] <= 1000
  - 1 <= east[i][1] <= 100
  - 0 <= change <= 1000
layout:
  - len(west) len(east) change
  - west
  - east
examples:
  - input: west = [[2, 1], [1, 5]], east = [[1, 2]], change = 2
    result: 29
  - input: west = [[5, 1]], east = [[1, 9], [20, 1]], change = 1
    result: 44
cases:
  - west = [[1, 1]], east = [[1, 1]], change = 0
  - west = [[1000, 1]], east = [[1, 100]], change = 1000
  - west = [[9, 1], [1, 100]], east = [[3, 2], [3, 2]], change = 0
tests:
  - ["len(west) = 400", "len(east) = 400", "change = 30"]
  - ["len(west) = 400", "len(east) = 400", "change = 0"]
  - ["len(west) = 400", "len(east) = 400", "change = 1000", "west[i][0] = 1000", "east[i][0] = 1000", "west[i][1] = 100", "east[i][1] = 100"]
  - ["len(west) = 1", "len(east) = 400"]
  - ["len(west) = 40", "len(east) = 40", "change = 5"]
small: ["len(west) <= 5", "len(east) <= 5", "west[i][0] <= 12", "east[i][0] <= 12", "west[i][1] <= 9", "east[i][1] <= 9", "change <= 4"]
mistakes:
  best_front_vehicle.py: WA
  cheapest_so_far.py: WA
  int_overflow.java: WA
  every_order.cpp: TLE
