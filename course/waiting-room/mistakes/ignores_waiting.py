from heapq import heappop, heappush


def solution(arrive: list[int], urgency: list[int], visit: int, cap: int) -> list[int]:
    waiting: list[tuple[int, int]] = []
    order = []
    now = arrived = 0
    for _ in range(len(arrive)):
        if not waiting:
            now = max(now, arrive[arrived])
        while arrived < len(arrive) and arrive[arrived] <= now:
            heappush(waiting, (-min(cap, urgency[arrived]), arrived))
            arrived += 1
        order.append(heappop(waiting)[1])
        now += visit
    return order
