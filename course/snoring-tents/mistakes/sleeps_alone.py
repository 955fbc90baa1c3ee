def solution(snores: list[int], limits: list[int], tents: int) -> int:
    used: list[tuple[int, int]] = []

    def place(camper: int) -> int:
        if camper == len(snores):
            return 1
        own_ceiling = limits[camper] + snores[camper]
        ways = 0
        for i, tent in enumerate(used):
            noise = tent[0] + snores[camper]
            ceiling = min(tent[1], own_ceiling)
            if noise <= ceiling:
                used[i] = (noise, ceiling)
                ways += place(camper + 1)
                used[i] = tent
        if len(used) < tents:
            used.append((snores[camper], own_ceiling))
            ways += place(camper + 1)
            used.pop()
        return ways

    return place(0)
