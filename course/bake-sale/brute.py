from itertools import permutations


def solution(cakes: list[list[int]]) -> int:
    return min(
        max(
            sum(bake for bake, _ in order[: i + 1]) + cool
            for i, (_, cool) in enumerate(order)
        )
        for order in permutations(cakes, len(cakes) - 1)
    )
