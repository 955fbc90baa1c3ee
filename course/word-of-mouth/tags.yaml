topics: [shortest-paths, graphs, heap]
level: hard
