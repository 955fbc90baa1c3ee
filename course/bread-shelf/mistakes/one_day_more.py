from collections import deque


def solution(baked: list[int], wanted: list[int], life: int) -> int:
    left = baked[:]
    shelf: deque[int] = deque()
    wasted = 0
    for today in range(len(baked)):
        shelf.append(today)
        orders = wanted[today]
        while shelf and orders > 0:
            sold = min(orders, left[shelf[0]])
            orders -= sold
            left[shelf[0]] -= sold
            if left[shelf[0]] == 0:
                shelf.popleft()
        if shelf and today - shelf[0] == life:
            wasted += left[shelf.popleft()]
    return wasted
