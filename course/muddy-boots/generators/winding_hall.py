"""One long hall, in which mud and carpet take turns."""

import json
import random
import sys

SIZE = 100

rng = random.Random(sys.argv[1])
rows = [["#"] * SIZE for _ in range(SIZE - 1)]
for r in range(0, SIZE - 1, 2):
    for c in range(SIZE):
        rows[r][c] = rng.choice("MC.") if c % 3 == 0 else "."
for r in range(1, SIZE - 1, 2):
    rows[r][-2 if r % 4 == 1 else 1] = "."
rows[0][0] = "S"
rows[-1][0] = "T"
print(json.dumps([["".join(row) for row in rows], 9]))
