topics: [prefix-sums, strings]
level: easy
