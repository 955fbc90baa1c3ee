parameters: ["string[] garden"]
result: int
time: 1
constraints:
  - 1 <= len(garden) <= 300
  - 1 <= len(garden[i]) <= 300
  - rectangular garden
  - letters garden[i] ".#S"
  - once garden "S"
layout:
  - len(garden) len(garden[0])
  - garden
examples:
  - input: garden = ["S#.#.", ".#.##", "....."]
    result: 4
  - input: garden = ["..S", ".##"]
    result: 0
cases:
  - garden = ["S"]
  - garden = ["S#."]
  - garden = ["....", "....", ".S..", "...."]
  - garden = [".#S........", "...########"]
  - garden = [".", "#", "S", "."]
small: ["len(garden) <= 6", "len(garden[i]) <= 6", 'letters garden[i] "...#S"']
mistakes:
  depth_first.py: WA
  farthest_cell.py: WA
  counts_unreachable.java: WA
picture: {grid: garden}
