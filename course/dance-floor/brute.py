from itertools import combinations


def solution(shyness: list[int], invitations: int) -> int:
    guests = range(len(shyness))
    best = 0
    for count in range(invitations + 1):
        for invited in combinations(guests, count):
            floor = set(invited)
            for _ in guests:
                floor |= {guest for guest in guests if shyness[guest] <= len(floor)}
            best = max(best, len(floor))
    return best
