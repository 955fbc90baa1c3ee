parameters: ["string[] words"]
result: int
time: 1
constraints:
  - 1 <= len(words) <= 500
  - 1 <= len(words[i]) <= 30
  - letters words[i] a-z
layout:
  - len(words)
  - words
examples:
  - input: words = ["noun", "bud", "quip"]
    result: 7
  - input: words = ["mow", "bad"]
    result: 6
cases:
  - words = ["z"]
  - words = ["b", "d"]
  - words = ["bb", "qq", "bq"]
  - words = ["ddd", "pp", "m", "w"]
  - words = ["abcdefghijklmnopqrstuvwxyz"]
tests:
  - ["len(words) = 500", "len(words[i]) = 30"]
  - ["len(words) = 500", 'letters words[i] "bqdpnumw"']
  - ["len(words) = 500", "len(words[i]) = 1"]
  - ["len(words[i]) = 30", 'letters words[i] "nu"']
small: ["len(words) <= 6", "len(words[i]) <= 8"]
mistakes:
  no_reuse.py: WA
  one_of_each.py: WA
  merges_too_late.py: WA
