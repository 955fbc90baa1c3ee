def solution(cakes: list[list[int]]) -> int:
    cakes.sort(key=sum, reverse=True)
    ready = []
    oven = 0
    for bake, cool in cakes:
        oven += bake
        ready.append(oven + cool)

    latest_from = [0] * (len(cakes) + 1)
    for i in reversed(range(len(cakes))):
        latest_from[i] = max(ready[i], latest_from[i + 1])

    best = latest_from[0]
    latest_before = 0
    for i, (bake, _) in enumerate(cakes):
        best = min(best, max(latest_before, latest_from[i + 1] - bake))
        latest_before = max(latest_before, ready[i])
    return best
