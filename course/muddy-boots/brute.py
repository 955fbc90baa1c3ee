def solution(house: list[str], k: int) -> int:
    cells = {(r, c): x for r, row in enumerate(house) for c, x in enumerate(row)}
    cleanest = {cell: 0 for cell, x in cells.items() if x == "S"}
    for steps in range(1, len(cells) * (k + 1) + 1):
        before, cleanest = cleanest, {}
        for (r, c), x in cells.items():
            around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            dirts = [before[cell] for cell in around if cell in before]
            if not dirts:
                continue
            if x == "T":
                return steps
            if x == "M":
                cleanest[r, c] = k
            elif x in ".S" or (x == "C" and 0 in dirts):
                cleanest[r, c] = max(min(dirts), 1) - 1
    return -1
