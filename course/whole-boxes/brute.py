def solution(beads: str, box: str) -> int:
    return sum(
        sorted(beads[start : start + boxes * len(box)]) == sorted(box * boxes)
        for start in range(len(beads))
        for boxes in range(1, len(beads) + 1)
    )
