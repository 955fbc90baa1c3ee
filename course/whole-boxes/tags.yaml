topics: [strings, hashing, prefix-sums]
level: hard
