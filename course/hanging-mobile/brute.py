def solution(weights: list[int], rod: int) -> int:
    rows = [list(range(len(weights)))]
    rods = []
    while rows:
        row = rows.pop(0)
        if len(row) > 1:
            cut = len(row) - len(row) // 2
            rods.append((row[:cut], row[cut:]))
            rows += [row[:cut], row[cut:]]

    loads = list(weights)
    clay = 0
    for left, right in reversed(rods):
        gap = abs(sum(loads[i] for i in left) - sum(loads[i] for i in right))
        clay += gap
        loads[left[0]] += gap + rod
    return clay
