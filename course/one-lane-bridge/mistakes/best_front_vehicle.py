def solution(west: list[list[int]], east: list[list[int]], change: int) -> int:
    queues = [west[::-1], east[::-1]]
    clock = total = 0
    last = -1
    while queues[0] or queues[1]:
        options = []
        for side in (0, 1):
            if queues[side]:
                seconds, people = queues[side][-1]
                if last == 1 - side:
                    seconds += change
                options.append((seconds / people, side, seconds))
        _, last, seconds = min(options)
        clock += seconds
        total += queues[last].pop()[1] * clock
    return total
