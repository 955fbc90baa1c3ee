parameters: ["int[] wanted", "int[] served"]
result: long
time: 1
constraints:
  - 1 <= len(wanted) <= 50000
  - len(served) = len(wanted)
  - 1 <= wanted[i] <= 10^6
  - 1 <= served[i] <= 10^6
layout:
  - len(wanted)
  - wanted
  - served
examples:
  - input: wanted = [4, 6, 1], served = [5, 3, 7]
    result: 4
  - input: wanted = [1, 2, 3], served = [3, 1, 2]
    result: 2
cases:
  - wanted = [1], served = [1000000]
  - wanted = [1, 9], served = [9, 1]
  - wanted = [5, 5, 5], served = [5, 5, 5]
  - wanted = [1, 5, 1, 5], served = [4, 1, 5, 2]
tests:
  - ["len(wanted) = 50000"]
  - ["len(wanted) = 50000", "wanted[i] = 1", "served[i] = 10^6"]
  - ["len(wanted) = 100", "wanted[i] <= 10", "served[i] <= 10"]
small: ["len(wanted) <= 10", "wanted[i] <= 12", "served[i] <= 12"]
mistakes:
  first_good_swap.py: WA
  sorts_both.py: WA
  int_overflow.java: WA
  no_table.cpp: TLE
