problems: [lunch-swap, solar-rover, one-lane-bridge]
