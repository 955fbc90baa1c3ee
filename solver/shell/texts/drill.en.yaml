shell:
  drill:
    rule: "A pebble is under cup 1, 2 or 3. In each row two cups are swapped, and then a cup is guessed. A right guess scores 1."
    from: "from {cup}"
    scores: "Starting under cups 1, 2 and 3, it scores **{first}, {second} and {third}**. Here is the pebble after each swap, with `*` for a hit:"
    pebble:
      name: following the pebble
      swaps: "These cups are swapped, in order:"
      ask: "The pebble starts under cup {cup}. Where is it now?"
      so: "It moves only when its own cup is swapped: {path}."
    start:
      name: the best starting cup
      ask: "Under which cup should the pebble start, for the highest score?"
    score:
      name: the best score
      ask: "What is the highest score that any starting cup gives?"
