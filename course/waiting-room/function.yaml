parameters: ["int[] arrive", "int[] urgency", int visit, int cap]
result: int[]
time: 1
constraints:
  - 1 <= len(arrive) <= 100000
  - len(urgency) = len(arrive)
  - 0 <= arrive[i] <= 10^6
  - sorted arrive
  - 0 <= urgency[i] <= 10^6
  - 1 <= visit <= 1000
  - 1 <= cap <= 10^9
layout:
  - len(arrive) visit cap
  - arrive
  - urgency
examples:
  - input: arrive = [0, 1, 2, 4], urgency = [1, 2, 4, 9], visit = 5, cap = 10
    result: [0, 3, 1, 2]
  - input: arrive = [3, 3, 5, 50], urgency = [0, 1, 7, 0], visit = 2, cap = 100
    result: [1, 2, 0, 3]
cases:
  - arrive = [1000000], urgency = [0], visit = 1, cap = 1
  - arrive = [0, 0, 0], urgency = [5, 6, 7], visit = 1, cap = 5
  - arrive = [0, 1, 9], urgency = [0, 0, 5], visit = 10, cap = 100
  - arrive = [0, 1, 3], urgency = [0, 2, 4], visit = 5, cap = 100
  - arrive = [0, 0, 0, 0], urgency = [0, 8, 10, 10], visit = 2, cap = 10
  - arrive = [0, 20, 20, 21, 22], urgency = [0, 1, 2, 9, 30], visit = 1, cap = 100
tests:
  - ["len(arrive) = 100000", "visit = 1000", "cap = 10^9"]
  - ["len(arrive) = 100000", "visit = 20", "cap = 10^6"]
  - ["len(arrive) = 2000", "arrive[i] <= 6000", "urgency[i] <= 60", "visit = 3", "cap = 70"]
  - ["len(arrive) = 1000", "arrive[i] = 0", "urgency[i] <= 3", "cap = 10^9"]
small: ["len(arrive) <= 9", "arrive[i] <= 20", "urgency[i] <= 15", "visit <= 5", "cap <= 25"]
mistakes:
  ignores_waiting.py: WA
  ignores_cap.py: WA
  capped_in_a_queue.py: WA
  scans_the_room.cpp: TLE
