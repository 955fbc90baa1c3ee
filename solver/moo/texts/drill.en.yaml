moo:
  drill:
    rule: "S(0) is `moo`. S(k) is S(k − 1), then `m` and k + 2 `o`s, then S(k − 1) again."
    side: "S({below}) has {side} letters."
    parts: "In S({k}), the left copy has {side} letters and the middle block {middle}. So the block is letters {first} to {last}."
    part:
      name: which part holds N
      ask: "Which part of S({k}) holds letter {n}?"
      left: Left copy
      middle: Middle block
      right: Right copy
      so: "Letter {n}: **{part}**."
    shift:
      name: what N becomes
      ask: "Letter {n} of S({k}) lies in the right copy. Which letter of S({below}) is it?"
      so: "Subtract the two parts that come before the right copy: {n} − {side} − {middle} = **{shifted}**."
    letter:
      name: the whole descent
      ask: "What is letter {n}?"
      left: "S({k}): {n} is within the left copy's {side} letters."
      right: "S({k}): {n} is in the right copy, and {n} − {side} − {middle} = {offset}."
      middle: "S({k}): {n} − {side} = {offset}, within the middle block, where only letter 1 is an m. So it is **{letter}**."
      start: "S(0): letter {offset} of `moo` is **{letter}**."
