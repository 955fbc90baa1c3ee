topics: [heap, simulation]
level: hard
