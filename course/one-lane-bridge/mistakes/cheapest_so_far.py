def solution(west: list[list[int]], east: list[list[int]], change: int) -> int:
    def send(
        same: tuple[int, int], other: tuple[int, int], vehicle: list[int]
    ) -> tuple[int, int]:
        seconds, people = vehicle
        stay, turn = same[1] + seconds, other[1] + change + seconds
        return min((same[0] + people * stay, stay), (other[0] + people * turn, turn))

    n, m = len(west), len(east)
    by_west = [[(10**18, 0)] * (m + 1) for _ in range(n + 1)]
    by_east = [[(10**18, 0)] * (m + 1) for _ in range(n + 1)]
    by_west[0][0] = by_east[0][0] = (0, 0)
    for i in range(n + 1):
        for j in range(m + 1):
            if i < n:
                by_west[i + 1][j] = send(by_west[i][j], by_east[i][j], west[i])
            if j < m:
                by_east[i][j + 1] = send(by_east[i][j], by_west[i][j], east[j])
    return min(by_west[n][m], by_east[n][m])[0]
