def solution(cakes: list[list[int]]) -> int:
    cakes.remove(max(cakes))
    oven = finish = 0
    for bake, cool in sorted(cakes, key=lambda cake: cake[1], reverse=True):
        oven += bake
        finish = max(finish, oven + cool)
    return finish
