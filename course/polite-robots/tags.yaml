topics: [simulation]
level: medium
