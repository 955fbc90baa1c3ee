def solution(sizes: list[int], hands: str, k: int) -> int:
    counts = [0] * 101
    pairs = left = stretches = 0
    for size in sizes:
        counts[size] += 1
        if counts[size] % 2 == 0:
            pairs += 1
        while pairs >= k:
            if counts[sizes[left]] % 2 == 0:
                pairs -= 1
            counts[sizes[left]] -= 1
            left += 1
        stretches += left
    return stretches
