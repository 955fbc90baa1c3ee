def solution(shows: list[list[int]], days: int) -> int:
    choices = {
        frozenset(
            i
            for i, (first, last) in enumerate(shows)
            if max(first, start) <= min(last, start + days - 1)
        )
        for start in range(1, max(last for _, last in shows) + 1)
    }
    reachable = choices
    passes = 1
    while frozenset(range(len(shows))) not in reachable:
        reachable = {seen | choice for seen in reachable for choice in choices}
        passes += 1
    return passes
