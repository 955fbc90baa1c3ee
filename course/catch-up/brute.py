def score(game: str) -> tuple[int, int]:
    if not game:
        return 0, 0
    ara, bo = score(game[:-1])
    if game[-1] == "A":
        return ara + (1 if ara >= bo else 3), bo
    return ara, bo + (1 if bo >= ara else 3)


def solution(rallies: str, target: int) -> list[int]:
    winners = ""
    start = 0
    for end in range(1, len(rallies) + 1):
        ara, bo = score(rallies[start:end])
        if max(ara, bo) >= target:
            winners += "A" if ara > bo else "B"
            start = end
    return [winners.count("A"), winners.count("B")]
