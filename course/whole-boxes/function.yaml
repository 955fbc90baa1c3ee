parameters: [string beads, string box]
result: long
time: 1
constraints:
  - 1 <= len(beads) <= 200000
  - 1 <= len(box) <= 20
  - letters beads a-d
  - letters box a-d
layout:
  - beads
  - box
examples:
  - input: beads = "abaabac", box = "aab"
    result: 5
  - input: beads = "abcab", box = "dd"
    result: 0
cases:
  - beads = "a", box = "a"
  - beads = "ab", box = "abab"
  - beads = "aaaaa", box = "aa"
  - beads = "aabbcabdba", box = "ba"
  - beads = "ccddccddcd", box = "dccd"
  - beads = "ddccbbaaabcd", box = "cadb"
tests:
  - ["len(beads) = 200000", "len(box) = 1", 'letters beads "a"', 'letters box "a"']
  - ["len(beads) = 200000", "len(box) = 7", 'letters beads "d"', 'letters box "d"']
  - ["len(beads) = 200000", "one of box: ab, ba", "letters beads a-b"]
  - ["len(beads) = 200000", "one of box: abcd, dcba"]
  - ["len(beads) = 200000", "len(box) = 20"]
  - ["len(beads) = 2000", "len(box) = 5", "letters beads b-c", "letters box b-c"]
small: ["len(beads) <= 30", "len(box) <= 4"]
mistakes:
  no_empty_prefix.py: WA
  one_box_only.py: WA
  int_overflow.cpp: WA
  every_piece.cpp: TLE
