def solution(wanted: list[int], served: list[int]) -> int:
    wanted, served = sorted(wanted), sorted(served)
    return sum(abs(wanted[i] - served[i]) for i in range(len(wanted)))
