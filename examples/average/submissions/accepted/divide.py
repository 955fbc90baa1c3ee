litres = list(map(int, input().split()))
print(sum(litres) / len(litres))
