topics: [dp]
level: medium
