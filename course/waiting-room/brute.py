def solution(arrive: list[int], urgency: list[int], visit: int, cap: int) -> list[int]:
    scores: dict[int, int] = {}
    order: list[int] = []
    minute = free_at = 0
    while len(order) < len(arrive):
        for patient, arrival in enumerate(arrive):
            if arrival == minute:
                scores[patient] = min(cap, urgency[patient])
        if scores and minute >= free_at:
            highest = max(scores.values())
            order.append(min(p for p, score in scores.items() if score == highest))
            del scores[order[-1]]
            free_at = minute + visit
        scores = {p: min(cap, score + 1) for p, score in scores.items()}
        minute += 1
    return order
