from itertools import product


def solution(jumps: list[int], points: list[int], start: int) -> int:
    n = len(jumps)
    best = points[start - 1]
    for plan in product((-1, 1), repeat=n - 1):
        route = [start - 1]
        for step in plan:
            here = route[-1]
            side = range(here + step, n if step == 1 else -1, step)
            ahead = [pad for pad in side if pad not in route]
            if len(ahead) < jumps[here]:
                break
            route.append(ahead[jumps[here] - 1])
            best = max(best, sum(points[pad] for pad in route))
    return best
