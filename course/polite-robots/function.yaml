parameters: ["string[] grid", int seconds]
result: string[]
time: 1
constraints:
  - 1 <= len(grid) <= 30
  - 1 <= len(grid[i]) <= 30
  - rectangular grid
  - letters grid[i] ".URDL"
  - 1 <= seconds <= 100
layout:
  - len(grid) len(grid[0]) seconds
  - grid
examples:
  - input: grid = ["R.L", "U..", ".R."], seconds = 2
    result: ["L.R", ".R.", "..D"]
  - input: grid = ["RR.."], seconds = 1
    result: ["D.R."]
cases:
  - grid = ["."], seconds = 1
  - grid = ["U"], seconds = 99
  - grid = ["..LL"], seconds = 1
  - grid = ["RL"], seconds = 1
  - grid = [".D.", "R.L", ".U."], seconds = 1
  - grid = ["U", ".", "."], seconds = 1
  - grid = ["R......", "...D...", ".......", ".U...L.", "......."], seconds = 100
tests:
  - ["len(grid) = 30", "len(grid[i]) = 30", "seconds = 100"]
  - ["len(grid) = 30", "len(grid[i]) = 30", "seconds = 100", 'letters grid[i] ".R"']
  - ["len(grid) = 1", "len(grid[i]) = 30"]
  - ["len(grid) = 30", "len(grid[i]) = 1"]
small: ["len(grid) <= 5", "len(grid[i]) <= 5", "seconds <= 12"]
mistakes:
  one_at_a_time.py: WA
  first_one_wins.py: WA
  turns_left.py: WA
picture: {grid: grid}
