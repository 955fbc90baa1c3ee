typed:
  wrong: "It does not return the right result."
  printed: "**What it printed:**"
  slow_on: "The test has `{first}`."
  timing: "{time} ms for `{first}`"
  caveat:
    examples_only: "{summary} **Only the examples were tried**, so it may still be wrong."
    loose_rules: "{summary} I made the input from the constraints as far as I could read them, so check that it is allowed."
  starter:
    button: Starter code
    heading: "**{problem}**: fill this in, and send it with `/submit`."
  statement:
    function: "**Function** `{signature}`"
    any_inner_order: "Its lists, and the items within each, may come in any order."
    any_order: "Its items may come in any order."
    tolerance: "An absolute or relative error of {tolerance} is allowed."
    constraints: "**Constraints**"
    item: "• {item}"
    example: "**Example**"
    example_number: "**Example {number}**"
    program: "**Or send a whole program**, which reads:"
    line: "• a line with `{what}`"
    list: "• a line with the items of `{what}`"
    strings: "• the strings of `{what}`, one a line"
    rows: "• the rows of `{what}`, one a line"
    prints: "Spaces set values apart. It prints {how}."
    result_line: the result
    result_bool: true or false
    result_list: "the result's items on one line"
    result_strings: "the result's strings, one a line"
    result_rows: "the result's rows, one a line"
    input: "For the first example, it reads"
    output: "and prints"
  read:
    line: "Line {line}: {why}"
    words: "Expected `{fields}`, but the number of values there is {found}."
    short: "It has too few lines."
    extra: "The input should have ended before this line."
    length: "It gives {stated} for `{field}`, which is {actual}."
  layout:
    unknown: "`{found}` is not a line of a layout. Write parameters, `len(a)` or `len(a[0])`, with spaces between."
    lacks: "It leaves out `{name}`."
    alone: "The list `{name}` needs a line of its own."
    deep: "`{name}` is nested too deeply to be written in lines."
    uncounted: "Put the lengths of its lists before them, as in `len(a)`."
    ambiguous: "A program could not read `{input}` back from the layout. Give each list's length first, and a string that may be empty or hold spaces a line of its own."
  fault:
    count: "It needs from {least} to {most} entries, and has {found}."
    name: "`{found}` cannot be a function's name."
    order: "It can only be `any`, for a result that is a list, or `any-nested`, for a list of lists."
    tolerance: "It must lie between 0 and 1, and is only for a result of floats."
    result: "It needs a result of the type `{type}`."
    generated: "Its input for the seed {seed} is not valid. {why}"
    on_input: "{why} The input: {input}"
    disagrees: "For `{input}` it returns `{got}`, but {other} gives `{want}`."
  review:
    title: "It does not start with a title, such as `# Two Sums`."
    unexplained: "It does not mention the parameter `{name}`."
    untranslated: "It has no Korean in it."
    missing: "It is missing, though there is {name}."
  check:
    agrees:
      one: "agrees on {count} small input"
      other: "agrees on {count} small inputs"
    quick:
      one: "{count} small test"
      other: "{count} small tests"
    time: "{tests} tests, at most {time} ms of {seconds} s"
    fails: "`{input}` gives `{got}`, not `{want}`"
    slow: "It takes more than half its time limit ({note})."

lesson:
  topics: "Topics:"
  part: "{label} {number}"
  unused: "The part `{heading}` is not used. Each of these can be there once, with a text: `## Hint 1` to `## Hint {hints}`, `## Editorial`, and `## Mistake: FILE`."
  lacks: "It lacks: {headings}."
  stray: "It names `{file}`, which is not a program in mistakes/."
  unnamed: "No lesson describes them, so the judge cannot name them."
  many_mistakes: "It has more than {limit} programs."
  verdict: "The verdict of `{file}` must be among {verdicts}."
  level: "The level `{found}` is not easy, medium or hard."

page_add:
  ambiguous: "**Only the examples are tried**, even with a solution. {why}"
  holds: "Function: `{signature}`. Examples: {examples}. Solutions: {solutions}. Mistakes: {mistakes}."
  solution: "Further tests are made by those rules, and your {language} solution answers them. Check it once: if it fails, only the examples count."
  examples_only: "**Only the examples are tried.** For more tests, send `/add {id}` with a right solution, as a code block or a file."
  correct: "To correct the rules, send `/add {id}` with lines below it such as `1 <= n <= 100`."
  misread: "Nothing was added or changed. {why}"
  stdin: "Its examples are those of a whole program. For such a problem, attach a zip of its tests."
  not_function: "Nothing was added, because `{name}` has no function such as `solution(...)` in a language that I can call."
  two_solutions: "Nothing was added, because there are two solutions. Send only one."
  beside_zip: "Nothing was added, because `{name}` came beside a zip. Put it in the zip."
  has_tests: "`{title}` has tests of its own, so it takes no solution this way. For a new problem, choose another title."

param:
  solution-file:
    name: solution-file
    help: A right solution() for a pasted page, which answers further tests
