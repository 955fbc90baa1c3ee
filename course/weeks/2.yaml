problems: [turning-tiles, swapped-letters, whole-boxes]
