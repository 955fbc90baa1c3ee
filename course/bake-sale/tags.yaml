topics: [sorting, greedy]
level: hard
