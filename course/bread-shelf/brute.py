def solution(baked: list[int], wanted: list[int], life: int) -> int:
    evenings: list[int] = []
    wasted = 0
    for day, fresh in enumerate(baked):
        unsold = sorted(evenings + [life] * fresh)[wanted[day] :]
        wasted += unsold.count(1)
        evenings = [count - 1 for count in unsold if count > 1]
    return wasted
