group = 0
while n := int(input()):
    rows = [input().split()
            for _ in range(n)]
    if group:
        print()
    group += 1
    print("Group", group)
    nasty = False
    for i, row in enumerate(rows):
        for j in range(1, n):
            if row[j] == "N":
                print(rows[(i - j) % n][0],
                      "was nasty about",
                      row[0])
                nasty = True
    if not nasty:
        print("Nobody was nasty")
