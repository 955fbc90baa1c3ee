COLOURS = "abcd"


def solution(beads: str, box: str) -> int:
    per_box = [box.count(colour) for colour in COLOURS]
    anchor = COLOURS.index(box[0])
    spare = [0, 0, 0, 0]
    seen: dict[tuple[int, ...], int] = {}
    pieces = 0
    for bead in beads:
        spare[COLOURS.index(bead)] += 1
        if spare[anchor] == per_box[anchor]:
            for colour in range(4):
                spare[colour] -= per_box[colour]
        key = tuple(spare)
        earlier = seen.get(key, 0)
        pieces += earlier
        seen[key] = earlier + 1
    return pieces
