parameters: ["string[] names"]
result: long
time: 1
constraints:
  - 1 <= len(names) <= 100000
  - 1 <= len(names[i]) <= 6
  - letters names[i] a-z
layout:
  - len(names)
  - names
examples:
  - input: names = ["salt", "slat", "last", "slat"]
    result: 2
  - input: names = ["noon", "noon", "on"]
    result: 0
cases:
  - names = ["a"]
  - names = ["ab", "ab", "ba", "ba", "ba"]
  - names = ["abc", "bac", "acb", "cba", "bca", "cab"]
  - names = ["aab", "aba", "baa", "aab"]
  - names = ["abcd", "badc", "abdc", "abd"]
tests:
  - ["len(names) = 100000", "len(names[i]) = 6"]
  - ["len(names) = 100000", "len(names[i]) = 6", "letters names[i] a-e"]
  - ["len(names) = 100000", "one of names[i]: ab, ba"]
  - ["len(names) = 1000", "letters names[i] a-c"]
small: ["len(names) <= 30", "len(names[i]) <= 4", "letters names[i] a-c"]
mistakes:
  equal_letters.py: WA
  set_of_names.py: WA
  any_order.py: WA
  int_overflow.cpp: WA
  every_pair.cpp: TLE
