INFINITY = 10**18


def people_from(queue: list[list[int]]) -> list[int]:
    people = [0] * (len(queue) + 1)
    for i in reversed(range(len(queue))):
        people[i] = people[i + 1] + queue[i][1]
    return people


def solution(west: list[list[int]], east: list[list[int]], change: int) -> int:
    n, m = len(west), len(east)
    west_people, east_people = people_from(west), people_from(east)
    by_west = [[INFINITY] * (m + 1) for _ in range(n + 1)]
    by_east = [[INFINITY] * (m + 1) for _ in range(n + 1)]
    by_west[0][0] = by_east[0][0] = 0
    for i in range(n + 1):
        for j in range(m + 1):
            waiting = west_people[i] + east_people[j]
            if i < n:
                ready = min(by_west[i][j], by_east[i][j] + change * waiting)
                by_west[i + 1][j] = ready + west[i][0] * waiting
            if j < m:
                ready = min(by_east[i][j], by_west[i][j] + change * waiting)
                by_east[i][j + 1] = ready + east[j][0] * waiting
    return min(by_west[n][m], by_east[n][m])
