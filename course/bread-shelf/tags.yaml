topics: [queue, simulation]
level: easy
