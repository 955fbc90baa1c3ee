from collections import Counter

FACES = "URDL"
ROW_STEP = [-1, 0, 1, 0]
COL_STEP = [0, 1, 0, -1]


def step(grid: list[str]) -> list[str]:
    rows, cols = len(grid), len(grid[0])
    plans = []
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] != ".":
                d = FACES.index(grid[r][c])
                plans.append((r, c, d, r + ROW_STEP[d], c + COL_STEP[d]))
    wanted = Counter((nr, nc) for _, _, _, nr, nc in plans)

    after = [["."] * cols for _ in range(rows)]
    for r, c, d, nr, nc in plans:
        inside = 0 <= nr < rows and 0 <= nc < cols
        if inside and grid[nr][nc] == "." and wanted[nr, nc] == 1:
            after[nr][nc] = FACES[d]
        else:
            after[r][c] = FACES[(d - 1) % 4]
    return ["".join(row) for row in after]


def solution(grid: list[str], seconds: int) -> list[str]:
    for _ in range(seconds):
        grid = step(grid)
    return grid
