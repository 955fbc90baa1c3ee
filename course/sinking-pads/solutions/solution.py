def solution(jumps: list[int], points: list[int], start: int) -> int:
    afloat = list(range(len(jumps)))

    def explore(index: int) -> int:
        pad = afloat.pop(index)
        best = 0
        for target in (index - jumps[pad], index + jumps[pad] - 1):
            if 0 <= target < len(afloat):
                best = max(best, explore(target))
        afloat.insert(index, pad)
        return points[pad] + best

    return explore(start - 1)
