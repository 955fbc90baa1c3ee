from collections import Counter

TURNED = {"q": "b", "p": "d", "u": "n", "w": "m"}


def solution(words: list[str]) -> int:
    bought: Counter[str] = Counter()
    for word in words:
        needed = Counter(word)
        for tile, count in needed.items():
            bought[tile] = max(bought[tile], count)
    for letter, partner in TURNED.items():
        bought[partner] += bought.pop(letter, 0)
    return sum(bought.values())
