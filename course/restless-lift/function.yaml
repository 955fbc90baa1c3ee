parameters: ["int[] signs", long trips]
result: long
time: 1
constraints:
  - 2 <= len(signs) <= 1000
  - 1 <= signs[i] <= 1000
  - 1 <= trips <= 10^12
layout:
  - len(signs) trips
  - signs
examples:
  - input: signs = [2, 4, 3, 1], trips = 5
    result: 13
  - input: signs = [2, 4, 3, 1], trips = 1000000000000
    result: 2999999999998
cases:
  - signs = [1, 1], trips = 1
  - signs = [1000, 1000], trips = 1000000000000
  - signs = [1, 4, 9], trips = 10
  - signs = [2, 4, 3, 1], trips = 6
  - signs = [2, 4, 3, 1], trips = 7
  - signs = [1, 1, 1, 1, 7], trips = 3
tests:
  - ["len(signs) = 1000", "trips = 10^12"]
  - ["len(signs) = 1000", "signs[i] <= 2", "trips = 10^12"]
  - ["len(signs) = 1000", "signs[i] = 1", "trips = 10^12"]
  - ["len(signs) = 1000", "signs[i] <= 3", "trips <= 500"]
  - ["len(signs) <= 5", "10^11 <= trips"]
small: ["len(signs) <= 8", "signs[i] <= 20", "trips <= 200"]
mistakes:
  floor_only.py: WA
  loop_from_start.py: WA
  every_trip.cpp: TLE
