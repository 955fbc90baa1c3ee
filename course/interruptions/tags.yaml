topics: [stack, simulation]
level: medium
