def length(k):
    if k < 0:
        return 0
    return 2 * length(k - 1) + k + 3

def letter(k, n):
    side = length(k - 1)
    if n <= side:
        return letter(k - 1, n)
    n -= side
    if n <= k + 3:
        return "m" if n == 1 else "o"
    return letter(k - 1, n - (k + 3))

n, k = int(input()), 0
while length(k) < n:
    k += 1
print(letter(k, n))
