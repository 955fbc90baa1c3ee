def solution(names: list[str]) -> int:
    seen: dict[str, int] = {}
    pairs = 0
    for name in names:
        for i in range(len(name) - 1):
            if name[i] != name[i + 1]:
                typo = name[:i] + name[i + 1] + name[i] + name[i + 2 :]
                pairs += seen.get(typo, 0)
        seen[name] = seen.get(name, 0) + 1
    return pairs
