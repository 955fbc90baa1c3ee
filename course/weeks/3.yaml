problems: [dance-floor, museum-pass, bake-sale]
