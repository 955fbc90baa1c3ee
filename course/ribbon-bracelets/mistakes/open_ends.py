def solution(ribbon: str, pieces: list[list[int]]) -> list[int]:
    borders = [0] * (len(ribbon) + 1)
    for i in range(1, len(ribbon)):
        borders[i + 1] = borders[i] + (ribbon[i - 1] != ribbon[i])

    stripes = []
    for left, right in pieces:
        count = borders[right] - borders[left]
        stripes.append(count + 1)
    return stripes
