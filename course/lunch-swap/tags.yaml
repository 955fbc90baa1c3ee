topics: [dp]
level: easy
