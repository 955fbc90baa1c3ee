def solution(sizes: list[int], hands: str, k: int) -> int:
    sides = [0 if hand == "L" else 1 for hand in hands]
    counts = [[0, 0] for _ in range(max(sizes) + 1)]
    pairs = 0
    left = 0
    stretches = 0
    for right in range(len(sizes)):
        count, side = counts[sizes[right]], sides[right]
        if count[side] < count[1 - side]:
            pairs += 1
        count[side] += 1

        while pairs >= k:
            count, side = counts[sizes[left]], sides[left]
            count[side] -= 1
            if count[side] < count[1 - side]:
                pairs -= 1
            left += 1
        stretches += left
    return stretches
