from bisect import bisect_left
from itertools import accumulate

MAX_PRESSURE = 10**9 + 10**6


def solution(sprinklers: list[int], plants: list[list[int]]) -> int:
    positions = sorted(sprinklers)
    prefix = [0, *accumulate(positions)]

    def water(x: int, pressure: int) -> int:
        first = bisect_left(positions, x - pressure)
        split = bisect_left(positions, x)
        end = bisect_left(positions, x + pressure)
        left = (split - first) * (pressure - x) + (prefix[split] - prefix[first])
        right = (end - split) * (pressure + x) - (prefix[end] - prefix[split])
        return left + right

    low, high = 1, MAX_PRESSURE
    while low < high:
        middle = (low + high) // 2
        if all(water(x, middle) >= need for x, need in plants):
            high = middle
        else:
            low = middle + 1
    return low
