parameters: ["int[] baked", "int[] wanted", int life]
result: long
time: 1
constraints:
  - 1 <= life <= len(baked) <= 50000
  - len(wanted) = len(baked)
  - 0 <= baked[i] <= 10^6
  - 0 <= wanted[i] <= 10^6
layout:
  - len(baked) life
  - baked
  - wanted
examples:
  - input: baked = [5, 3, 0, 6], wanted = [1, 2, 1, 4], life = 2
    result: 4
  - input: baked = [0, 3], wanted = [9, 1], life = 1
    result: 2
cases:
  - baked = [0], wanted = [0], life = 1
  - baked = [4, 4], wanted = [0, 4], life = 2
  - baked = [1, 1, 1, 9, 0, 0, 0], wanted = [0, 0, 0, 5, 1, 0, 1], life = 4
  - baked = [0, 0, 7], wanted = [3, 3, 0], life = 3
tests:
  - ["len(baked) = 50000", "life = 3"]
  - ["len(baked) = 50000", "life = 25000", "wanted[i] <= 1000"]
  - ["len(baked) = 1000", "life = 20", "baked[i] <= 100", "wanted[i] <= 95"]
small: ["len(baked) <= 10", "baked[i] <= 7", "wanted[i] <= 7"]
mistakes:
  newest_first.py: WA
  one_day_more.py: WA
  one_batch_a_day.py: WA
  int_overflow.cpp: WA
