from itertools import product


def solution(wanted: list[int], served: list[int]) -> int:
    totals = []
    for plan in product("01", repeat=len(wanted) - 1):
        if "11" in "".join(plan):
            continue
        bowls = list(served)
        for i, swap in enumerate(plan):
            if swap == "1":
                bowls[i], bowls[i + 1] = bowls[i + 1], bowls[i]
        totals.append(sum(abs(wanted[i] - bowl) for i, bowl in enumerate(bowls)))
    return min(totals)
