topics: [bfs, graphs]
level: easy
