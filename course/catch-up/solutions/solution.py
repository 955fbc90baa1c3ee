def solution(rallies: str, target: int) -> list[int]:
    points = [0, 0]
    games = [0, 0]
    for rally in rallies:
        winner = 0 if rally == "A" else 1
        behind = points[winner] < points[1 - winner]
        points[winner] += 3 if behind else 1
        if points[winner] >= target:
            games[winner] += 1
            points = [0, 0]
    return games
