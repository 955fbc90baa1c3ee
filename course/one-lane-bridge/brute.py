from itertools import combinations


def solution(west: list[list[int]], east: list[list[int]], change: int) -> int:
    turns = range(len(west) + len(east))
    totals = []
    for west_turns in combinations(turns, len(west)):
        sides = [0 if turn in west_turns else 1 for turn in turns]
        queues = [list(west), list(east)]
        clock = total = 0
        for turn, side in enumerate(sides):
            if turn > 0 and side != sides[turn - 1]:
                clock += change
            seconds, people = queues[side].pop(0)
            clock += seconds
            total += people * clock
        totals.append(total)
    return min(totals)
