topics: [recursion]
level: easy
