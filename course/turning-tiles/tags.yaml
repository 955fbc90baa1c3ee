topics: [strings, hashing]
level: easy
