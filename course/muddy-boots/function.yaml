parameters: ["string[] house", int k]
result: int
time: 1
constraints:
  - 1 <= len(house) <= 100
  - 2 <= len(house[i]) <= 100
  - rectangular house
  - letters house[i] ".#MCST"
  - once house "S"
  - once house "T"
  - 1 <= k <= 9
layout:
  - len(house) len(house[0]) k
  - house
examples:
  - input: house = ["SM.CT", "##.##"], k = 2
    result: 6
  - input: house = ["SM.CT"], k = 2
    result: -1
cases:
  - house = ["ST"], k = 9
  - house = ["SMT"], k = 9
  - house = ["S#T"], k = 1
  - house = ["SM.CT"], k = 1
  - house = ["SMMM.CT"], k = 1
  - house = ["SM..CT"], k = 9
  - house = ["SM.M..CCT"], k = 3
  - house = ["TCS", "#MM"], k = 4
small: ["len(house) <= 2", "len(house[i]) <= 8", "k <= 3", 'letters house[i] "....#MMMCCCST"']
mistakes:
  visits_cells_once.py: WA
  carpet_wipes_boots.py: WA
  must_arrive_clean.java: WA
picture: {grid: house}
