topics: [strings, hashing]
level: medium
