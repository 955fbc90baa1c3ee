topics: [backtracking, dfs, brute-force]
level: hard
