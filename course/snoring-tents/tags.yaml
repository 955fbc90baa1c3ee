topics: [backtracking]
level: hard
