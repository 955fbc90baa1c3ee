"""The largest garden, with few enough hedges that most of it can be reached."""

import json
import random
import sys

SIZE = 300

rng = random.Random(sys.argv[1])
hedges = rng.choice([5, 25, 33])
rows = [rng.choices(".#", [100 - hedges, hedges], k=SIZE) for _ in range(SIZE)]
middle = rng.randrange(SIZE)
rows[middle][:20] = "." * 20
rows[middle][0] = "S"
print(json.dumps([["".join(row) for row in rows]]))
