def solution(ribbon: str, pieces: list[list[int]]) -> list[int]:
    borders = [0] * (len(ribbon) + 1)
    for i in range(1, len(ribbon)):
        borders[i + 1] = borders[i] + (ribbon[i - 1] != ribbon[i])

    stripes = []
    for left, right in pieces:
        count = borders[right] - borders[left]
        if ribbon[left - 1] != ribbon[right - 1]:
            count += 1
        stripes.append(count)
    return stripes
