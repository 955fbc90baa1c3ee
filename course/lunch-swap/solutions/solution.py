def solution(wanted: list[int], served: list[int]) -> int:
    n = len(wanted)
    best = [0] * (n + 1)
    for i in range(n):
        best[i + 1] = best[i] + abs(wanted[i] - served[i])
        if i > 0:
            swapped = abs(wanted[i] - served[i - 1]) + abs(wanted[i - 1] - served[i])
            best[i + 1] = min(best[i + 1], best[i - 1] + swapped)
    return best[n]
