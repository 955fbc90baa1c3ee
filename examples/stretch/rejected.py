# Wrong: it allows a stretch of no fields.
input()
ending = best = 0
for value in map(int, input().split()):
    ending = max(ending + value, 0)
    best = max(best, ending)
print(best)
