def solution(snores: list[int], limits: list[int], tents: int) -> int:
    used: list[list[int]] = []

    def place(camper: int) -> int:
        if sum(len(tent) == 1 for tent in used) > len(snores) - camper:
            return 0
        if camper == len(snores):
            return 1
        ways = 0
        for tent in used:
            if sum(tent) <= limits[camper]:
                tent.append(snores[camper])
                ways += place(camper + 1)
                tent.pop()
        if len(used) < tents:
            used.append([snores[camper]])
            ways += place(camper + 1)
            used.pop()
        return ways

    return place(0)
