def solution(wanted: list[int], served: list[int]) -> int:
    total = 0
    i = 0
    while i < len(wanted):
        if i + 1 < len(wanted):
            kept = abs(wanted[i] - served[i]) + abs(wanted[i + 1] - served[i + 1])
            swapped = abs(wanted[i] - served[i + 1]) + abs(wanted[i + 1] - served[i])
            if swapped < kept:
                total += swapped
                i += 2
                continue
        total += abs(wanted[i] - served[i])
        i += 1
    return total
