topics: [bfs, graphs, shortest-paths]
level: medium
