parameters: ["int[][] shows", int days]
result: int
time: 1
constraints:
  - 1 <= len(shows) <= 50000
  - len(shows[i]) = 2
  - 1 <= shows[i][0] <= shows[i][1] <= 10^9
  - 1 <= days <= 10^9
layout:
  - len(shows) days
  - shows
examples:
  - input: shows = [[1, 10], [5, 6], [2, 3], [8, 9]], days = 3
    result: 2
  - input: shows = [[4, 4], [4, 4], [5, 5]], days = 1
    result: 2
cases:
  - shows = [[1, 1]], days = 1
  - shows = [[1, 1], [1000000000, 1000000000]], days = 1000000000
  - shows = [[1, 1], [1000000000, 1000000000]], days = 999999999
  - shows = [[1000000000, 1000000000], [1000000000, 1000000000]], days = 1000000000
  - shows = [[1, 20], [2, 2], [6, 6], [10, 10], [14, 14]], days = 4
  - shows = [[1, 5], [6, 11], [4, 8], [12, 12]], days = 2
tests:
  - ["len(shows) = 50000", "days = 1"]
  - ["len(shows) = 50000", "days = 10^6"]
  - ["len(shows) = 50000", "days = 2", "shows[i][1] <= 300"]
small: ["len(shows) <= 7", "shows[i][1] <= 12", "days <= 4"]
mistakes:
  sorts_by_opening.py: WA
  starts_too_early.py: WA
  one_day_more.py: WA
