message:
  drill:
    rule: "Papers pass down this list and round again. Each child writes at the bottom of a paper and folds it away. A paper's messages are listed from the top."
    fold: "The top message is the last one written, by the child just before the owner. So message j comes from j seats back."
    so: "Counting seats from 0, `{owner}` is {i}, and ({i} − {j}) mod {n} = {seat}. So message **{j}** on **{owner}**'s paper is from **{writer}**."
    writer:
      name: who wrote a message
      ask: "Who wrote the nasty message on {owner}'s paper?"
    place:
      name: where a message stands
      ask: "Counting from the top, which message on {owner}'s paper did {writer} write?"
    target:
      name: whom a child was nasty about
      ask: "{writer} wrote just one of these nasty messages. About whom?"
