def solution(sizes: list[int], hands: str, k: int) -> int:
    answer = 0
    for end in range(1, len(sizes) + 1):
        for start in range(end):
            lefts = [sizes[i] for i in range(start, end) if hands[i] == "L"]
            rights = [sizes[i] for i in range(start, end) if hands[i] == "R"]
            pairs = 0
            for size in lefts:
                if size in rights:
                    rights.remove(size)
                    pairs += 1
            answer += pairs >= k
    return answer
