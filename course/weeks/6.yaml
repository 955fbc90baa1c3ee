problems: [hanging-mobile, sinking-pads, snoring-tents]
