def solution(arrive: list[int], work: list[int]) -> list[int]:
    left = work[:]
    finished = [0] * len(arrive)
    stack: list[int] = []
    now = 0
    for request, arrival in enumerate(arrive):
        while stack and now + left[stack[-1]] < arrival:
            top = stack.pop()
            now += left[top]
            finished[top] = now
        if stack:
            left[stack[-1]] -= arrival - now
        now = arrival
        stack.append(request)

    for top in reversed(stack):
        now += left[top]
        finished[top] = now
    return finished
