from collections import Counter

TURNED = {"q": "b", "p": "d", "u": "n", "w": "m"}


def solution(words: list[str]) -> int:
    bought: Counter[str] = Counter()
    for word in words:
        needed = Counter(TURNED.get(letter, letter) for letter in word)
        for tile, count in needed.items():
            bought[tile] = max(bought[tile], count)
    return sum(bought.values())
