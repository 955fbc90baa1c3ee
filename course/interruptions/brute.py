def solution(arrive: list[int], work: list[int]) -> list[int]:
    taken: set[int] = set()
    finished = []
    for start, minutes in reversed(list(zip(arrive, work))):
        free = [t for t in range(start, start + sum(work)) if t not in taken]
        taken.update(free[:minutes])
        finished.append(free[minutes - 1] + 1)
    return finished[::-1]
