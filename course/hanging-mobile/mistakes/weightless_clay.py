def solution(weights: list[int], rod: int) -> int:
    if len(weights) == 1:
        return 0
    middle = (len(weights) + 1) // 2
    left, right = weights[:middle], weights[middle:]
    gap = sum(left) - sum(right) + rod * (len(left) - len(right))
    return abs(gap) + solution(left, rod) + solution(right, rod)
