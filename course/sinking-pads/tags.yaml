topics: [backtracking, recursion, dfs, brute-force]
level: medium
