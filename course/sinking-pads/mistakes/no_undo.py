def solution(jumps: list[int], points: list[int], start: int) -> int:
    n = len(jumps)
    sunk = [False] * n

    def explore(pad: int) -> int:
        sunk[pad] = True
        best = 0
        for side in (range(pad - 1, -1, -1), range(pad + 1, n)):
            ahead = [other for other in side if not sunk[other]]
            if len(ahead) >= jumps[pad]:
                best = max(best, explore(ahead[jumps[pad] - 1]))
        return points[pad] + best

    return explore(start - 1)
