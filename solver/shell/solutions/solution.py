start = [0, 1, 2, 3]
hits = [0] * 4
for _ in range(int(input())):
    a, b, g = map(int, input().split())
    start[a], start[b] = start[b], start[a]
    hits[start[g]] += 1
print(max(hits))
