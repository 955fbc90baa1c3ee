def solution(jumps: list[int], points: list[int], start: int) -> int:
    afloat = list(range(len(jumps)))
    best = 0

    def explore(index: int, total: int) -> None:
        nonlocal best
        pad = afloat.pop(index)
        total += points[pad]
        best = max(best, total)
        for target in (index - jumps[pad], index + jumps[pad] - 1):
            if 0 <= target < len(afloat):
                explore(target, total)
        afloat.insert(index, pad)

    explore(start - 1, 0)
    return best
