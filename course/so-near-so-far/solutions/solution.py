from collections import deque

MOVES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def solution(garden: list[str]) -> int:
    rows, cols = len(garden), len(garden[0])
    start_row, start_col = divmod("".join(garden).index("S"), cols)
    steps = [[-1] * cols for _ in range(rows)]
    steps[start_row][start_col] = 0
    queue = deque([(start_row, start_col)])
    best = 0
    while queue:
        row, col = queue.popleft()
        crow = abs(row - start_row) + abs(col - start_col)
        best = max(best, steps[row][col] - crow)
        for down, right in MOVES:
            r, c = row + down, col + right
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and garden[r][c] != "#" and steps[r][c] == -1:
                steps[r][c] = steps[row][col] + 1
                queue.append((r, c))
    return best
