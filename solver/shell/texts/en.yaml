shell:
  title: Shell Game
  command:
    name: shell
    help: Solve Shell Game - the best score over the three starting cups
    param: input
    param_help: The number of swaps, then "a b guess" for each
  winners:
    single: "Starting cup {cup} wins. Cups 1, 2 and 3 score {score1}, {score2} and {score3}."
    pair: "Starting cups {cup} and {second} win. Cups 1, 2 and 3 score {score1}, {score2} and {score3}."
    all: "Starting cups 1, 2 and 3 all win: each scores {score}."
  error:
    empty: "found nothing, but expected the number of swaps."
    count: "found `{found}`, but expected the number of swaps, which is at least 1."
    too_many: "found {found} swaps, but the limit is {limit}."
    missing:
      one: "expected {count} swap, but found {found}."
      other: "expected {count} swaps, but found {found}."
    extra:
      one: "found `{found}`, but expected the input to end after {count} swap."
      other: "found `{found}`, but expected the input to end after {count} swaps."
    swap_length: "expected 3 numbers in a swap (two cups and a guess), but found {found}."
    cup: "found `{found}`, but expected a cup: 1, 2 or 3."
  note:
    no_count:
      one: "The number of swaps was missing, so I counted {count} swap."
      other: "The number of swaps was missing, so I counted {count} swaps."
    long: "This is outside the official limits, which allow 100 swaps."
    same_cup: "Swap {swap} names one cup twice, so nothing moves. That is outside the official limits."
