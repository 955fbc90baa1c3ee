from itertools import combinations


def mixed_up(a: str, b: str) -> bool:
    if sorted(a) != sorted(b):
        return False
    places = [i for i in range(len(a)) if a[i] != b[i]]
    return bool(places) and places[-1] - places[0] == 1


def solution(names: list[str]) -> int:
    return sum(mixed_up(a, b) for a, b in combinations(names, 2))
