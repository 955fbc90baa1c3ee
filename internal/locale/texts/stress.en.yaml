stress:
  title_for: "Stress test of {problem}"
  how: "Name a problem and send your program, as in `/stress 2a` and your code, and I compare it with your group's. Or send three things: your program, a correct one, and either the page's examples and constraints, or a generator that prints one input for the seed in its first argument. Use the form, three code blocks in that order, or three files."
  which: "Fails on the site, and it won't say why? Pick the problem and send your program. I look for an input on which it differs from your group's."
  two_pages: "That has examples in two places. Send the page's examples and constraints in one piece."
  no_program: "I could not tell which language that program is in. Put the language's name alone on its first line."
  own_tests: "These were the problem's own tests. This does not count on the board."
  no_references: "Nobody else here has shared a program for this problem yet, so I have nothing to compare yours with. Ask a teammate who has passed it to tick it off and attach their code, or paste a correct program yourself, however slow."
  expired: "That search is gone: I keep it for {days} days. Start again with `/stress`."
  invite: "Attach your code, and I can use it to find counterexamples for teammates who are stuck. A search never shows it."
  used: "I also use it to find counterexamples for teammates. A search never shows it."
  ask:
    mine: "Send the program that fails."
    correct: "Send a correct program, however slow."
    page: "Copy the constraints and the examples from the problem's page, and paste them as they are. I keep them, so nobody here is asked again."
    rules: "Type one constraint a line, as the page words it or like `1 <= k <= len(a)`, `0 <= a[i] <= 100`, `distinct a` or `sorted a`. `not` before a rule drops it. Pasting the examples and constraints anew replaces them."
  field:
    mine: Your program
    correct: A correct program
    page: The page's constraints and examples
    rules: Further constraints
  hint:
    mine: The code that fails, as you sent it to the site
    correct: It may be slow, and in another language
    page: Copy the page from its constraints to the end of its examples
    rules: "One a line: 1 <= k <= len(a), distinct a, sorted a. \"not RULE\" drops one"
  page:
    kept: "I have kept the examples and constraints for everyone here."
    replaced: "These examples and constraints replace those that I had, and any corrections to them."
    corrected: "I have kept that correction for everyone here."
    unread: "I could not use that. {why}"
    no_examples: "I found no examples in that. Copy the table of examples with its heading row, or the Input and Output lines, together with the constraints."
  button:
    find: Find a counterexample
    paste: Paste a correct program
    correct: Correct the constraints
    not_allowed: This input is not allowed
    submit: Submit it
