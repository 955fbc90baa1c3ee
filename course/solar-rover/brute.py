from itertools import product


def solution(capacity: int, days: list[list[int]]) -> int:
    answer = -1
    for plan in product((False, True), repeat=len(days)):
        battery, total = capacity, 0
        for i, (sun, cost, value) in enumerate(days):
            if plan[i]:
                battery -= cost
                total += value
            else:
                battery += min(sun, capacity - battery)
            if battery <= 0:
                break
            battery -= 1
        else:
            answer = max(answer, total)
    return answer
