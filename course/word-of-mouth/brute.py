def solution(n: int, need: list[int], friends: list[list[int]]) -> list[int]:
    times = [-1] * n
    for _ in range(n):
        arrivals: list[list[int]] = [[0] for _ in range(n)]
        for a, b, delay in friends:
            for sender, receiver in ((a - 1, b - 1), (b - 1, a - 1)):
                if times[sender] >= 0:
                    arrivals[receiver].append(times[sender] + delay)
        times = [
            sorted(arrivals[i])[need[i]] if need[i] < len(arrivals[i]) else -1
            for i in range(n)
        ]
    return times
