def solution(names: list[str]) -> int:
    known = set(names)
    pairs = 0
    for name in known:
        for i in range(len(name) - 1):
            typo = name[:i] + name[i + 1] + name[i] + name[i + 2 :]
            if typo != name and typo in known:
                pairs += 1
    return pairs // 2
