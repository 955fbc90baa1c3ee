def ready_times(cakes: list[list[int]]) -> list[int]:
    ready = []
    oven = 0
    for bake, cool in cakes:
        oven += bake
        ready.append(oven + cool)
    return ready


def solution(cakes: list[list[int]]) -> int:
    cakes.sort(key=lambda cake: cake[1], reverse=True)
    ready = ready_times(cakes)
    cakes.pop(ready.index(max(ready)))
    return max(ready_times(cakes))
