parameters: ["int[] sprinklers", "int[][] plants"]
result: int
time: 1
constraints:
  - 1 <= len(sprinklers) <= 100000
  - 0 <= sprinklers[i] <= 10^6
  - 1 <= len(plants) <= 8000
  - len(plants[i]) = 2
  - 0 <= plants[i][0] <= 10^6
  - 1 <= plants[i][1] <= 10^9
layout:
  - len(sprinklers) len(plants)
  - sprinklers
  - plants
examples:
  - input: sprinklers = [7, 2], plants = [[4, 5], [9, 3]]
    result: 5
  - input: sprinklers = [3, 3, 50], plants = [[3, 7]]
    result: 4
cases:
  - sprinklers = [0], plants = [[1000000, 1000000000]]
  - sprinklers = [1000000], plants = [[0, 1]]
  - sprinklers = [5, 5, 5], plants = [[5, 1], [5, 3]]
tests:
  - ["len(sprinklers) = 100000", "len(plants) = 8000", "plants[i][1] <= 1000"]
  - ["len(sprinklers) = 100000", "len(plants) = 8000", "sprinklers[i] <= 1000", "999000 <= plants[i][0]"]
  - ["len(sprinklers) = 3", "len(plants) = 1000"]
  - ["len(sprinklers) = 200", "len(plants) = 200", "sprinklers[i] <= 300", "plants[i][0] <= 300", "plants[i][1] <= 500"]
small: ["len(sprinklers) <= 6", "len(plants) <= 5", "sprinklers[i] <= 20", "plants[i][0] <= 20", "plants[i][1] <= 40"]
mistakes:
  negative_water.py: WA
  low_upper_bound.py: WA
  int_overflow.java: WA
  every_sprinkler.cpp: TLE
