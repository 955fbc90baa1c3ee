parameters: [int capacity, "int[][] days"]
result: int
time: 1
constraints:
  - 1 <= capacity <= 500
  - 1 <= len(days) <= 500
  - len(days[i]) = 3
  - 0 <= days[i][0] <= 500
  - 1 <= days[i][1] <= 500
  - 1 <= days[i][2] <= 10^6
layout:
  - len(days) capacity
  - days
examples:
  - input: capacity = 5, days = [[2, 3, 6], [4, 2, 5], [1, 3, 4]]
    result: 10
  - input: capacity = 2, days = [[9, 1, 7], [0, 1, 7], [0, 1, 7]]
    result: -1
cases:
  - capacity = 1, days = [[0, 1, 5]]
  - capacity = 2, days = [[0, 1, 5]]
  - capacity = 3, days = [[0, 2, 9], [0, 1, 1], [5, 1, 1]]
  - capacity = 4, days = [[500, 500, 1], [1, 3, 8]]
tests:
  - ["capacity = 500", "len(days) = 500", "days[i][0] <= 20", "days[i][1] <= 20"]
  - ["capacity = 500", "len(days) = 500", "days[i][0] <= 200"]
  - ["capacity = 500", "len(days) = 500", "days[i][0] = 500", "days[i][1] = 1", "days[i][2] = 10^6"]
  - ["capacity = 499", "len(days) = 500", "days[i][0] = 0"]
  - ["capacity = 12", "len(days) = 100", "days[i][0] <= 8", "days[i][1] <= 8"]
small: ["capacity <= 10", "len(days) <= 10", "days[i][0] <= 7", "days[i][1] <= 6", "days[i][2] <= 20"]
mistakes:
  drills_when_it_can.py: WA
  skips_overcharge.py: WA
  zero_means_unreachable.java: WA
  every_plan.cpp: TLE
