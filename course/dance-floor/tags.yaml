topics: [sorting, greedy]
level: easy
