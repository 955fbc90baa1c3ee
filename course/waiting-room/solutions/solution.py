from heapq import heappop, heappush


def solution(arrive: list[int], urgency: list[int], visit: int, cap: int) -> list[int]:
    rising: list[tuple[int, int]] = []
    capped: list[int] = []
    order = []
    now = arrived = 0
    for _ in range(len(arrive)):
        if not rising and not capped:
            now = max(now, arrive[arrived])
        while arrived < len(arrive) and arrive[arrived] <= now:
            heappush(rising, (arrive[arrived] - urgency[arrived], arrived))
            arrived += 1
        while rising and now - rising[0][0] >= cap:
            heappush(capped, heappop(rising)[1])
        order.append(heappop(capped) if capped else heappop(rising)[1])
        now += visit
    return order
