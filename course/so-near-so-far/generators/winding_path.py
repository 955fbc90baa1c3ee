"""One path that winds through the whole garden."""

import json
import random
import sys

SIZE = 300

rng = random.Random(sys.argv[1])
rows = [["#" if r % 2 else "."] * SIZE for r in range(SIZE)]
for r in range(1, SIZE, 2):
    rows[r][-1 if r % 4 == 1 else 0] = "."
rows[0][rng.randrange(SIZE)] = "S"
print(json.dumps([["".join(row) for row in rows]]))
