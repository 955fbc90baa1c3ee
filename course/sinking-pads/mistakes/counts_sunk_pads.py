def solution(jumps: list[int], points: list[int], start: int) -> int:
    sunk = [False] * len(jumps)

    def explore(pad: int) -> int:
        sunk[pad] = True
        best = 0
        for target in (pad - jumps[pad], pad + jumps[pad]):
            if 0 <= target < len(jumps) and not sunk[target]:
                best = max(best, explore(target))
        sunk[pad] = False
        return points[pad] + best

    return explore(start - 1)
