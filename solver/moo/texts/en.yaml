moo:
  title: Moo
  command:
    name: moo
    help: Solve Moo - which letter stands at position N?
    param: "n"
    param_help: A position such as 13 or 10^9, several of them, or a range such as 1..40
  where:
    start: "N = {n} is letter {letter} of S({level}), `moo`."
    middle: "N = {n} is letter {letter} of the middle block of S({level})."
    copy: "N = {n} lies in S({top}): it is letter {letter} of the middle block of a copy of S({level})."
    copy_of_start: "N = {n} lies in S({top}): it is letter {letter} of a copy of S({level}), `moo`."
    range: "Letters {first} to {last}, all within S({top})."
    several: "One line for each of the {count} positions or ranges, in the order given."
  error:
    empty: "found nothing, but expected a position such as `13`."
    number: "found `{found}`, but expected a position such as `13` or `10^9`, or a range such as `1..40`."
    fraction: "found `{found}`, but expected a whole number."
    below_one: "found `{found}`, but expected a position of at least 1."
    dot: "found `{found}`, which could be a decimal or the number {whole}. Write the whole number that you mean without a dot, such as `{whole}`."
    digits: "found `{found}`, which is longer than the limit of {limit} digits."
    places: "found `{found}`, which goes past the limit of {limit} decimal places."
    arithmetic: "`{found}` goes past the limit of {limit} numbers to work out at once."
    backwards: "found the range `{found}`, but expected the smaller end first."
    too_many: "`{found}` goes past the limit of {limit} positions at once."
  note:
    large: "This is outside the official limits, which end at N = 10^9."
    one_number: "I read `{found}` as one number. For separate positions, write `{apart}`."
