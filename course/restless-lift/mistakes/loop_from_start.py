def solution(signs: list[int], trips: int) -> int:
    ring = 2 * (len(signs) - 1)
    first_seen = [-1] * ring
    totals = [0]
    place = done = 0
    while first_seen[place] < 0:
        first_seen[place] = done
        distance = signs[min(place, ring - place)]
        totals.append(totals[done] + distance)
        place = (place + distance) % ring
        done += 1
    if trips <= done:
        return totals[trips]

    laps, rest = divmod(trips, done)
    return laps * totals[done] + totals[rest]
