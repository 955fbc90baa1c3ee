parameters: ["int[] shyness", int invitations]
result: int
time: 1
constraints:
  - 1 <= len(shyness) <= 1000
  - 0 <= shyness[i] <= 1000
  - 0 <= invitations <= len(shyness)
layout:
  - len(shyness) invitations
  - shyness
examples:
  - input: shyness = [2, 0, 6, 2, 5], invitations = 1
    result: 4
  - input: shyness = [1, 1, 1], invitations = 0
    result: 0
cases:
  - shyness = [0], invitations = 0
  - shyness = [0], invitations = 1
  - shyness = [0, 0, 0], invitations = 2
  - shyness = [9, 9, 9], invitations = 3
  - shyness = [3, 2, 1, 0], invitations = 0
  - shyness = [1, 2, 3, 4, 1000], invitations = 1
  - shyness = [3, 100, 2, 20, 4, 10], invitations = 2
tests:
  - ["len(shyness) = 1000", "invitations = 0", "shyness[i] <= 100"]
  - ["len(shyness) = 1000", "invitations = 10"]
  - ["len(shyness) = 1000", "invitations = 1000"]
  - ["len(shyness) = 700", "invitations = 100"]
small: ["len(shyness) <= 8", "shyness[i] <= 9"]
mistakes:
  invites_the_next.py: WA
  counts_twice.py: WA
  needs_one_more.py: WA
