from collections import deque


def solution(baked: list[int], wanted: list[int], life: int) -> int:
    left = baked[:]
    shelf: deque[int] = deque()
    wasted = 0
    for today in range(len(baked)):
        shelf.append(today)
        orders = wanted[today]
        while shelf and orders > 0:
            sold = min(orders, left[shelf[-1]])
            orders -= sold
            left[shelf[-1]] -= sold
            if left[shelf[-1]] == 0:
                shelf.pop()
        if shelf and today - shelf[0] + 1 == life:
            wasted += left[shelf.popleft()]
    return wasted
