def solution(sprinklers: list[int], plants: list[list[int]]) -> int:
    pressure = 0
    for x, need in plants:
        while sum(max(0, pressure - abs(x - s)) for s in sprinklers) < need:
            pressure += 1
    return pressure
