problems: [so-near-so-far, muddy-boots, word-of-mouth]
