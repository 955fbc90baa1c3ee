topics: [dp, prefix-sums]
level: hard
