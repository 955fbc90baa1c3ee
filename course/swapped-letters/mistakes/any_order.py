def solution(names: list[str]) -> int:
    by_letters: dict[str, int] = {}
    by_name: dict[str, int] = {}
    pairs = 0
    for name in names:
        key = "".join(sorted(name))
        pairs += by_letters.get(key, 0) - by_name.get(name, 0)
        by_letters[key] = by_letters.get(key, 0) + 1
        by_name[name] = by_name.get(name, 0) + 1
    return pairs
