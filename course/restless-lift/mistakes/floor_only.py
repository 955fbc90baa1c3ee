def solution(signs: list[int], trips: int) -> int:
    ring = 2 * (len(signs) - 1)
    first_seen = [-1] * ring
    totals = [0]
    place = done = 0
    while first_seen[min(place, ring - place)] < 0:
        first_seen[min(place, ring - place)] = done
        distance = signs[min(place, ring - place)]
        totals.append(totals[done] + distance)
        place = (place + distance) % ring
        done += 1
    if trips <= done:
        return totals[trips]

    start = first_seen[min(place, ring - place)]
    laps, rest = divmod(trips - start, done - start)
    return laps * (totals[done] - totals[start]) + totals[start + rest]
