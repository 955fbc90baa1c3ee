"""Everyone in one chain of slow messages, so that the times pass 32 bits."""

import json
import random
import sys

N = 40000

rng = random.Random(sys.argv[1])
order = rng.sample(range(1, N + 1), N)
need = [1] * N
need[order[0] - 1] = 0
friends = [
    [*sorted(order[i : i + 2]), rng.randint(900000, 10**6)] for i in range(N - 1)
]
rng.shuffle(friends)
print(json.dumps([N, need, friends]))
