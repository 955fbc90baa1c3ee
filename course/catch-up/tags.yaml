topics: [simulation]
level: easy
