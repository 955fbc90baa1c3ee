topics: [simulation, math]
level: hard
