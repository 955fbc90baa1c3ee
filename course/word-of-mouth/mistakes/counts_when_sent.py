from heapq import heappop, heappush


def solution(n: int, need: list[int], friends: list[list[int]]) -> list[int]:
    links: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for a, b, delay in friends:
        links[a - 1].append((b - 1, delay))
        links[b - 1].append((a - 1, delay))

    believed = [-1] * n
    heard = [0] * n
    latest = [0] * n
    heap = [(0, person) for person in range(n) if need[person] == 0]
    while heap:
        time, person = heappop(heap)
        believed[person] = time
        for friend, delay in links[person]:
            heard[friend] += 1
            latest[friend] = max(latest[friend], time + delay)
            if heard[friend] == need[friend]:
                heappush(heap, (latest[friend], friend))
    return believed
