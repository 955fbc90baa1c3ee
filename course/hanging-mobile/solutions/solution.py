def solution(weights: list[int], rod: int) -> int:
    def weigh(start: int, end: int) -> int:
        if end - start == 1:
            return weights[start]
        middle = (start + end + 1) // 2
        return 2 * max(weigh(start, middle), weigh(middle, end)) + rod

    n = len(weights)
    return weigh(0, n) - sum(weights) - rod * (n - 1)
