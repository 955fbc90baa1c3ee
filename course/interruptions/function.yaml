parameters: ["int[] arrive", "int[] work"]
result: long[]
time: 1
constraints:
  - 1 <= len(arrive) <= 50000
  - len(work) = len(arrive)
  - 0 <= arrive[i] <= 10^9
  - sorted arrive
  - 1 <= work[i] <= 10^9
layout:
  - len(arrive)
  - arrive
  - work
examples:
  - input: arrive = [0, 2, 3, 10], work = [5, 2, 3, 1]
    result: [10, 7, 6, 11]
  - input: arrive = [4, 4, 20], work = [1, 2, 3]
    result: [7, 6, 23]
cases:
  - arrive = [0], work = [1]
  - arrive = [0, 1, 2], work = [1, 1, 1]
  - arrive = [0, 1, 2, 5, 5], work = [9, 2, 2, 1, 1]
  - arrive = [1000000000, 1000000000, 1000000000], work = [1000000000, 1000000000, 1000000000]
tests:
  - ["len(arrive) = 50000", "900000000 <= work[i]"]
  - ["len(arrive) = 50000", "work[i] <= 40000"]
  - ["len(arrive) = 1000", "arrive[i] <= 2000", "work[i] <= 3"]
  - ["len(arrive) = 1000", "arrive[i] = 0"]
small: ["len(arrive) <= 8", "arrive[i] <= 20", "work[i] <= 6"]
mistakes:
  starts_over.py: WA
  interrupts_finished.py: WA
  resumes_oldest.py: WA
  minute_by_minute.cpp: TLE
