"""The largest house, with few walls and the goal in the far corner."""

import json
import random
import sys

SIZE = 100

rng = random.Random(sys.argv[1])
rows = [rng.choices(".#MC", [45, 5, 20, 30], k=SIZE) for _ in range(SIZE)]
rows[0][:4] = "S..."
rows[-1][-4:] = "...T"
print(json.dumps([["".join(row) for row in rows], rng.randint(3, 9)]))
