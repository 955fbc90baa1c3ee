from itertools import product


def solution(snores: list[int], limits: list[int], tents: int) -> int:
    n = len(snores)
    found = set()
    for plan in product(range(min(tents, n // 2)), repeat=n):
        mates = tuple(
            tuple(j for j in range(n) if j != i and plan[j] == plan[i])
            for i in range(n)
        )
        heard = [sum(snores[j] for j in others) for others in mates]
        if all(mates) and all(heard[i] <= limits[i] for i in range(n)):
            found.add(mates)
    return len(found)
