shell:
  lesson:
    summary: Three cups, one pebble. How many guesses could have been right?
    statement: |
      Bessie hides a pebble under one of three cups, in places 1, 2 and 3. Then, N times, she swaps the cups in places a and b, and **after that** Elsie guesses that the pebble is in place g. A right guess scores 1. You know every swap and guess, but not where the pebble started.
      **Input:** N, then N lines `a b g`.
      **Output:** the highest score that Elsie could have got.
    limits: 1 ≤ N ≤ 100; a, b and g are 1, 2 or 3, and a ≠ b; 2 seconds, 512 MB.
    credit: USACO January 2019, Bronze, problem 1; number 17027 on BOJ.
    hint1: Suppose that you knew where the pebble started. Could you work out the score?
    hint2: How many places can it start in? Few enough to try them all.
    hint3: "For each start, keep the pebble's place p. If p is a, it becomes b; **otherwise**, if p is b, it becomes a. Only then compare p with g. The answer is the best of the three scores."
    idea: "The start is the only unknown, and it has three values, so try each and keep the best score. One pass can do all three: label each cup with the place where it started, swap the labels with the cups, and give a point to the label under each guess."
    pitfall: "Counting the place that is guessed most often fails, because the pebble moves. When following one pebble, two `if`s without an `else` move it there and straight back."
    cost: O(N) time and O(1) memory.
  trace:
    method: "The pebble could start under any cup, so play the game three times. `O` is the pebble and `X` an empty cup. In each row the swap comes first, and then the guess."
    swaps_left:
      one: "The tables and the picture show the first {shown} swaps and leave out {count} more. The headings and the answer count them all."
      other: "The tables and the picture show the first {shown} swaps and leave out {count} more. The headings and the answer count them all."
    start: "Starting under cup {cup}: score {score}"
    swap: swap
    guess: guess
    score: score
    comparison: Comparing the three
    answer: "So the answer is **{score}**."
  figure:
    title:
      one: "Three pebbles through {count} swap"
      other: "Three pebbles through {count} swaps"
    title_cut: "The first {shown} of {count} swaps"
    pebble:
      one: "starts under cup {cup}: {count} hit"
      other: "starts under cup {cup}: {count} hits"
    best:
      one: "starts under cup {cup}: {count} hit, the best"
      other: "starts under cup {cup}: {count} hits, the best"
    hits: "A marker on a path shows where a guess hit that pebble."
    cup: "cup {cup}"
    swap: "swap {cups}"
    guess: "guess {cup}"
    alt:
      one: "The paths of three pebbles through {count} swap, with the right guesses marked. Those that start under cups 1, 2 and 3 are hit {score1}, {score2} and {score3} times."
      other: "The paths of three pebbles through {count} swaps, with the right guesses marked. Those that start under cups 1, 2 and 3 are hit {score1}, {score2} and {score3} times."
  mistake:
    starts_from_zero:
      name: trying starts 0, 1 and 2
      advice: The cups are 1, 2 and 3, so cup 3 never gets its turn.
    starts_to_n:
      name: trying starts 1 to N
      advice: There are always three cups, however few swaps there are.
    three_counters:
      name: indexing three counters with 1 to 3
      advice: Make the array one longer, or subtract 1 from each cup.
    largest_label:
      name: taking the largest label for the most frequent one
      advice: Compare the counts, not the labels.
    scores_first:
      name: scoring the guess before the swap
      advice: Swap first. Elsie guesses afterwards.
    last_swap:
      name: leaving out the last swap
    no_else:
      name: swapping with two ifs and no else
      advice: "The second `if` undoes the first. Use `else if`."
