from heapq import heappop, heappush


def solution(n: int, need: list[int], friends: list[list[int]]) -> list[int]:
    links: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for a, b, delay in friends:
        links[a - 1].append((b - 1, delay))
        links[b - 1].append((a - 1, delay))

    believed = [-1] * n
    heard = [0] * n
    messages: list[tuple[int, int]] = []

    def believe(person: int, time: int) -> None:
        believed[person] = time
        for friend, delay in links[person]:
            if heard[friend] < need[friend]:
                heappush(messages, (time + delay, friend))

    for person in range(n):
        if need[person] == 0:
            believe(person, 0)
    while messages:
        time, person = heappop(messages)
        heard[person] += 1
        if heard[person] == need[person]:
            believe(person, time)
    return believed
