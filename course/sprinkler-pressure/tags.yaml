topics: [binary-search, prefix-sums]
level: hard
