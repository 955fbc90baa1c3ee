IMPOSSIBLE = -1


def solution(capacity: int, days: list[list[int]]) -> int:
    best = [IMPOSSIBLE] * (capacity + 1)
    best[capacity] = 0
    for sun, cost, value in days:
        tomorrow = [IMPOSSIBLE] * (capacity + 1)
        for battery, total in enumerate(best):
            if total == IMPOSSIBLE:
                continue
            charged = min(battery + sun, capacity) - 1
            if charged >= 0:
                tomorrow[charged] = max(tomorrow[charged], total)
            drilled = battery - cost - 1
            if drilled >= 0:
                tomorrow[drilled] = max(tomorrow[drilled], total + value)
        best = tomorrow
    return max(best)
