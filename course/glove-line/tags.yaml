topics: [two-pointers]
level: medium
