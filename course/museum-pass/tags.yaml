topics: [sorting, greedy]
level: medium
