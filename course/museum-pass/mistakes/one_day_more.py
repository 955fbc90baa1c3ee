def solution(shows: list[list[int]], days: int) -> int:
    passes = 0
    valid_until = 0
    for first, last in sorted(shows, key=lambda show: show[1]):
        if first > valid_until:
            passes += 1
            valid_until = last + days
    return passes
