from typing import NamedTuple


class Tent(NamedTuple):
    campers: int
    noise: int
    ceiling: int


def solution(snores: list[int], limits: list[int], tents: int) -> int:
    n = len(snores)
    used: list[Tent] = []

    def place(camper: int, alone: int) -> int:
        if alone > n - camper:
            return 0
        if camper == n:
            return 1

        own_ceiling = limits[camper] + snores[camper]
        ways = 0
        for i, tent in enumerate(used):
            noise = tent.noise + snores[camper]
            ceiling = min(tent.ceiling, own_ceiling)
            if noise <= ceiling:
                used[i] = Tent(tent.campers + 1, noise, ceiling)
                ways += place(camper + 1, alone - 1 if tent.campers == 1 else alone)
                used[i] = tent
        if len(used) < tents:
            used.append(Tent(1, snores[camper], own_ceiling))
            ways += place(camper + 1, alone + 1)
            used.pop()
        return ways

    return place(0, 0)
