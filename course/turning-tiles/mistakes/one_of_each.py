TURNED = {"q": "b", "p": "d", "u": "n", "w": "m"}


def solution(words: list[str]) -> int:
    return len({TURNED.get(letter, letter) for word in words for letter in word})
