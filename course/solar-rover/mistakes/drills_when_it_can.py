def solution(capacity: int, days: list[list[int]]) -> int:
    battery, total = capacity, 0
    for sun, cost, value in days:
        if battery > cost:
            battery -= cost
            total += value
        else:
            battery = min(battery + sun, capacity)
        if battery == 0:
            return -1
        battery -= 1
    return total
