from collections import deque

MOVES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def solution(house: list[str], k: int) -> int:
    rows, cols = len(house), len(house[0])
    start_row, start_col = divmod("".join(house).index("S"), cols)
    seen = [[[False] * (k + 1) for _ in range(cols)] for _ in range(rows)]
    seen[start_row][start_col][0] = True
    queue = deque([(start_row, start_col, 0, 0)])
    while queue:
        row, col, dirt, steps = queue.popleft()
        if house[row][col] == "T":
            return steps
        for down, right in MOVES:
            r, c = row + down, col + right
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            cell = house[r][c]
            new_dirt = k if cell == "M" else max(dirt - 1, 0)
            if cell == "#" or (cell == "C" and new_dirt > 0):
                continue
            if not seen[r][c][new_dirt]:
                seen[r][c][new_dirt] = True
                queue.append((r, c, new_dirt, steps + 1))
    return -1
