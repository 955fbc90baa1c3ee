topics: [backtracking, recursion]
level: medium
