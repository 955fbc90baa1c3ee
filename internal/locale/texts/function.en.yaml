judge:
  cause:
    uncallable: "I could not call this as the problem's function, so it did not run."

function:
  type:
    unknown: "`{type}` is not a type. Use int, long, float, bool, string or char, with `[]` after it for each level of list."
    param: "`{text}` is not a type and a name, such as `int[] heights`."
  value:
    type: "`{value}` is not of the type `{type}`."
    range: "`{value}` does not fit the type `{type}`."
  read:
    value: "Expected a value, but found `{found}`. A string needs its quotes."
    comma: "Expected a comma or the list's closing bracket, but found `{found}`."
    end: "Expected one value, but `{found}` follows it."
    cut: "It ends too soon: a value or a closing bracket is missing."
    quote: A string has no closing quote.
    deep: "Lists are nested more than {limit} deep."
  args:
    count:
      one: "`{signature}` takes {count} argument, not {given}."
      other: "`{signature}` takes {count} arguments, not {given}."
    wrong: "In `{name}`: {reason}"
    twice: "`{name}` is given twice."
    unknown: "`{signature}` has no parameter `{name}`."
    missing: "`{signature}` also needs `{name}`."
    mixed: "Some arguments have names and some do not. Name all of them, as in `a = [1, 2], k = 3`, or none."
  differs:
    value: "Expected `{want}`, but it returned `{got}`."
    length: "Expected a list of length {want}, but it returned one of length {got}."
    at: "At `{path}`: {difference}"
    sorted_at: "Any order will do. With both lists sorted, at `{path}`: {difference}"
