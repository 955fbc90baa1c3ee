def solution(beads: str, box: str) -> int:
    wanted = sorted(box)
    pieces = 0
    for start in range(len(beads) - len(box) + 1):
        if sorted(beads[start : start + len(box)]) == wanted:
            pieces += 1
    return pieces
