from itertools import groupby


def solution(ribbon: str, pieces: list[list[int]]) -> list[int]:
    answers = []
    for left, right in pieces:
        ring = ribbon[left - 1 : right]
        turns = [ring[i:] + ring[:i] for i in range(len(ring))]
        answers.append(min(len(list(groupby(turn))) for turn in turns))
    return answers
