parameters: ["int[] snores", "int[] limits", int tents]
result: int
time: 1
constraints:
  - 1 <= tents <= len(snores) <= 11
  - 0 <= snores[i] <= 100
  - len(limits) = len(snores)
  - 0 <= limits[i] <= 1000
layout:
  - len(snores) tents
  - snores
  - limits
examples:
  - input: snores = [1, 2, 3, 1], limits = [3, 3, 2, 2], tents = 2
    result: 2
  - input: snores = [0, 0, 0, 0, 0], limits = [0, 0, 0, 0, 0], tents = 3
    result: 11
cases:
  - snores = [0], limits = [1000], tents = 1
  - snores = [100, 100], limits = [100, 100], tents = 2
  - snores = [1, 1, 1], limits = [1, 2, 2], tents = 1
  - snores = [5, 5, 5, 5], limits = [15, 15, 15, 15], tents = 1
tests:
  - ["len(snores) = 11", "tents = 11", "limits[i] = 1000"]
  - ["len(snores) = 11", "tents = 3", "100 <= limits[i] <= 400"]
  - ["len(snores) = 11", "tents = 5", "60 <= limits[i] <= 200"]
  - ["len(snores) = 10", "tents = 4", "snores[i] <= 3", "3 <= limits[i] <= 8"]
small: ["len(snores) <= 6", "snores[i] <= 4", "2 <= limits[i] <= 12"]
mistakes:
  newcomer_only.py: WA
  sleeps_alone.py: WA
  hears_own_snore.java: WA
  numbered_tents.cpp: TLE
