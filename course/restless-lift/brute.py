def solution(signs: list[int], trips: int) -> int:
    floor, heading, total = 0, 1, 0
    for _ in range(trips):
        for _ in range(signs[floor]):
            floor += heading
            total += 1
            if floor in (0, len(signs) - 1):
                heading = -heading
    return total
