problems: [ribbon-bracelets, glove-line, sprinkler-pressure]
