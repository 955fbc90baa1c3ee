moo:
  lesson:
    summary: A string that doubles for ever. What is its N-th letter?
    statement: |
      S(0) is `moo`. For k from 1, S(k) is S(k − 1), then an `m` with k + 2 `o`s, then S(k − 1) again. So S(1) is `moomooomoo`, and S(2) is `moomooomoomoooomoomooomoo`. Each string starts with the one before, so together they make one endless string.
      **Input:** N.
      **Output:** the N-th letter of that string, counting from 1: `m` or `o`.
    limits: 1 ≤ N ≤ 10^9; 1 second, 128 MB.
    credit: USACO February 2012, Bronze, problem 3; number 5904 on BOJ.
    hint1: How long is S(k)? Work out the first few lengths. How much memory would a string of 10^9 letters take?
    hint2: You need one letter, not the string. S(k) has three parts, and their lengths are enough to tell which one holds letter N.
    hint3: "Let L be the length of S(k − 1). If N ≤ L, ask S(k − 1) for letter N. If N is within the next k + 3, only the first of those is `m`. Otherwise ask S(k − 1) for letter N − L − (k + 3)."
    idea: "Keep lengths, not letters: L(0) = 3, and L(k) = 2·L(k − 1) + k + 3. Find the first k with L(k) ≥ N. Then descend: N is in the left copy, the middle block or the right copy. In a copy, the same question comes up one level lower, after subtracting whatever stands before that copy. In the middle block the answer is `m` for its first letter and `o` for the rest."
    pitfall: "Building the string passes the sample, but N = 10^9 needs S(27), which has 1,073,741,792 letters: over 1 GB, against a limit of 128 MB. Walking through the letters without storing them takes a billion steps, too many for one second."
    cost: The length doubles at each level, so there are at most 28 levels. That is O(log N) steps.
  part:
    left: left
    middle: middle
    right: right
  trace:
    title: "N = {n}"
    start: "The first string that is long enough is S({top}), with {length} letters."
    method: "S(k) is a copy of S(k − 1), a middle block of k + 3 letters, and another copy. At each level, find the part that holds N, and subtract what stands before that part."
    copy: copy
    block: mid
    part: part
    becomes: new N
    levels_left:
      one: "I left out {count} level in the middle, and rounded the long numbers."
      other: "I left out {count} levels in the middle, and rounded the long numbers."
    first_letter: "N ends as letter {letter} of the middle block of S({level}). That is the block's only **m**."
    other_letter: "N ends as letter {letter} of the middle block of S({level}). Only its first letter is an m, so this is an **o**."
    in_start: "N ends as letter {letter} of S(0), which is `moo`. So it is an **{answer}**."
    letters: "Here is S({top}), each part on a new line:"
    memory_small: "A string this short could simply be built. But it doubles with each level, and N = 10^9 needs over 1 GB, against a limit of {limit} MB."
    memory_fits: "Building S({top}) would have taken {size}. That fits in {limit} MB, but it doubles with each level, and N = 10^9 needs over 1 GB."
    memory_exceeds: "Building S({top}) would have taken **{size}**, against a limit of {limit} MB. The descent needs only a few numbers."
    positions_left:
      one: "I left out {count} more position. Send it on its own to see it."
      other: "I left out {count} more positions. Send them on their own to see them."
  figure:
    title: "Letter {n} is {letter}"
    parts: "Each bar: left copy, middle block, right copy. ▼ is N."
    one_part: "S(0) has no copies inside it. ▼ is N."
    enlarged: "The part that holds N is enlarged below. Not to scale."
    length: "{length} letters"
    skipped:
      one: "… {count} more level …"
      other: "… {count} more levels …"
    alt: "A bar for each level from S({top}) down, with the part that holds N = {n} marked and enlarged below it. The descent ends at letter {offset} of its block, which is {letter}."
  mistake:
    builds_string:
      name: building the string
      advice: It outgrows the memory limit. Work with the lengths alone.
    walks:
      name: walking through the letters one by one
      advice: A billion steps are too slow. Skip whole parts by their lengths.
    guesses_depth:
      name: guessing how many levels are enough
      advice: N goes up to 10^9, which needs S(27). Grow the length until it reaches N.
    no_base_case:
      name: leaving out the base case
      advice: "S(0) is `moo`, and has no copies inside it. Try N = 1."
    local_file:
      name: reading a file that is only on your computer
      advice: Read standard input.
    debug_print:
      name: leaving a debug print in
      advice: Print the letter and nothing else.
    from_zero:
      name: counting letters from 0
      advice: The first letter is N = 1.
    short_middle:
      name: making the middle block one letter too short
      advice: "It is an `m` and k + 2 `o`s, so k + 3 letters."
    keeps_middle:
      name: not subtracting the middle block when going right
      advice: The right copy comes after both the left copy and the middle block.
