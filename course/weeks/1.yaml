problems: [catch-up, polite-robots, restless-lift]
