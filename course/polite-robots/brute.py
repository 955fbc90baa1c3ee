HEADING = {"U": -1j, "R": 1 + 0j, "D": 1j, "L": -1 + 0j}


def solution(grid: list[str], seconds: int) -> list[str]:
    cells = {
        complex(x, y): letter
        for y, row in enumerate(grid)
        for x, letter in enumerate(row)
    }
    robots = {at: HEADING[letter] for at, letter in cells.items() if letter != "."}
    for _ in range(seconds):
        moved = {}
        for at, heading in robots.items():
            blocked = at + heading not in cells or any(
                at + heading in (other, other + robots[other])
                for other in robots
                if other != at
            )
            if blocked:
                moved[at] = heading * 1j
            else:
                moved[at + heading] = heading
        robots = moved
    letters = {heading: letter for letter, heading in HEADING.items()}
    return [
        "".join(letters.get(robots.get(complex(x, y), 0), ".") for x in range(len(row)))
        for y, row in enumerate(grid)
    ]
