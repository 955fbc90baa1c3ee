parameters: ["int[] weights", int rod]
result: long
time: 1
constraints:
  - 1 <= len(weights) <= 1000
  - 1 <= weights[i] <= 10^9
  - 0 <= rod <= 1000
layout:
  - len(weights) rod
  - weights
examples:
  - input: weights = [3, 1, 4], rod = 1
    result: 5
  - input: weights = [2, 2, 2, 2], rod = 9
    result: 0
cases:
  - weights = [7], rod = 5
  - weights = [1, 1, 9, 1, 1], rod = 0
  - weights = [1, 1, 1, 1, 1, 1], rod = 1000
tests:
  - ["len(weights) = 1000"]
  - ["len(weights) = 513", "weights[i] = 10^9", "rod = 1000"]
  - ["len(weights) = 777", "weights[i] <= 10"]
small: ["len(weights) <= 20", "weights[i] <= 20", "rod <= 5"]
mistakes:
  weightless_clay.py: WA
  middle_goes_right.py: WA
  int_overflow.java: WA
