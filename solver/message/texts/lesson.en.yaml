message:
  lesson:
    summary: Papers go round a circle. Who wrote each nasty message?
    statement: |
      Children sit in a circle, each holding a paper with their own name on it. All papers move on at once: from the child on one input line to the child on the next, and from the last to the first. Whoever gets a paper writes a nice (`P`) or nasty (`N`) message about its owner **at the bottom, and folds it away**. This goes on until every paper is home.
      **Input:** several groups. Each is n, then n lines with a name and that paper's n − 1 messages **from top to bottom**. A `0` ends the input.
      **Output:** for each group, `Group k`; then `A was nasty about B` for each `N` in input order, or `Nobody was nasty`. A blank line separates groups.
    limits: 5 ≤ n ≤ 20; names have 1 to 60 English letters; 1 second, 128 MB.
    credit: From a New Zealand programming contest; number 1384 on BOJ.
    hint1: Follow just one paper round the circle. Who writes on it first, and who last?
    hint2: Each message is written at the bottom and folded away, so the next one goes above it. Whose message ends up at the very top, where the input line starts?
    hint3: Number the children from 0 and a paper's messages from 1. Message j on paper i comes from the child j seats before i. Take care when i − j is negative.
    idea: "Nothing has to be simulated. Child i + 1 writes first on paper i, but the fold leaves that message lowest, and the top one is from the last writer, child i − 1. So message j on paper i is from child (i − j) mod n. Read a whole group first, since a writer may be on a later line, and then go through the marks in order."
    pitfall: "Papers move forward, so it is natural to count forward, to (i + j) mod n. That forgets the fold. In C++ and Java, `(i - j) % n` can also be negative: add n first."
    cost: O(n²) time and memory for each group, which is the size of its input.
  trace:
    group:
      one: "Group {group}: {count} child"
      other: "Group {group}: {count} children"
    passing: "Papers pass in input order: `{circle}`."
    fold: "Each child writes at the bottom and **folds it away**, so the first writer ends up lowest. On the paper of `{owner}`, `{first}` writes first, but the top message is from the last writer, `{last}`."
    rule: "So message j (from 1) on paper i (from 0) was written by seat **(i − j) mod {n}**."
    too_large: "I left out the picture and the table, which stop at {limit} children."
    writers: "Who wrote each message, with `*` for the nasty ones:"
    writers_by_seat: "The seat that wrote each message, with `*` for the nasty ones:"
    corner: "i \\ j"
    sums: The nasty messages
    sum: "Paper {i}, message {j}: ({i} − {j}) mod {n} = {seat}, so `{writer}` was nasty about `{owner}`."
    nobody: "No paper has an `N`, so this group prints `Nobody was nasty`."
    remarks_left:
      one: "I left out {count} more, which works the same way."
      other: "I left out {count} more, which work the same way."
    groups_left:
      one: "I left out {count} more group. Send it on its own to see it."
      other: "I left out {count} more groups. Send them on their own to see them."
  figure:
    title:
      one: "Group {group}: {count} nasty message"
      other: "Group {group}: {count} nasty messages"
    passing: papers pass this way
    nasty: from a nasty writer to their target
    nasty_first: "nasty about seat {seat}; grey lines are all the others"
    seat: "seat {seat}"
    alt: "Group {group}: {n} children in a circle, passing papers clockwise, with an arrow from each nasty writer to their target: {arrows}."
    alt_none: "Group {group}: {n} children in a circle, passing papers clockwise. There are no arrows, as nobody was nasty."
  mistake:
    forward:
      name: counting forward from the owner
      advice: "The fold reverses the order: message j on paper i is from child (i − j) mod n."
    no_wrap:
      name: using i − j as an index without wrapping it
      advice: "It can be negative. Use `(i - j + n) % n`."
    name_column:
      name: looking for N in the name column too
      advice: "A child may be called `N`. Start after the name."
    first_only:
      name: finding only the first N on each paper
      advice: A paper can hold several. Look at every message.
    one_group:
      name: reading only one group
      advice: "Keep reading until n is `0`."
    stuck_number:
      name: never increasing the group number
      advice: Keep the counter outside the loop, and add 1 for each group.
    size_as_number:
      name: printing n as the group number
      advice: Groups are numbered 1, 2, 3 in input order.
    no_blank_line:
      name: leaving out the blank line between groups
      advice: Print one before every group but the first.
    by_writer:
      name: ordering the lines by writer
      advice: Go paper by paper, and down each paper, as the input does.
    no_nobody:
      name: printing nothing for a group without an N
      advice: "Such a group prints `Nobody was nasty`."
    single_digits:
      name: storing positions as single digits
      advice: From 10 on, a position has two digits. Keep positions as numbers.
