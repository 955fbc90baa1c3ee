problems: [bread-shelf, interruptions, waiting-room]
