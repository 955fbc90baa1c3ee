def solution(garden: list[str]) -> int:
    cells = {(r, c): x for r, row in enumerate(garden) for c, x in enumerate(row)}

    def spread(allowed: str) -> dict[tuple[int, int], int]:
        first = {cell: 0 for cell, x in cells.items() if x == "S"}
        for turn in range(1, len(cells)):
            before = set(first)
            for (r, c), x in cells.items():
                around = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                if x in allowed and around & before:
                    first.setdefault((r, c), turn)
        return first

    walk, crow = spread("."), spread(".#")
    return max(walk[cell] - crow[cell] for cell in walk)
