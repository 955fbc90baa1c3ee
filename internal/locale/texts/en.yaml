language: English

command:
  solve:
    name: solve
    help: Solve an input, and work out its problem if none is named
    action: Solve this
    example: "`/solve 3 1 2 1 3 2 1 1 3 1`"
  problem:
    name: problem
    help: List or search the problems, or show one
    example: "`/problem moo`"
  hint:
    name: hint
    help: Get the next hint that you have not seen
    example: "`/hint moo`"
  explain:
    name: explain
    help: Work an input through step by step, with a picture
    example: "`/explain moo 100`\n`/explain shell`"
  check:
    name: check
    help: Compare your answer with the right one, and find the likely mistake
    example: "`/check moo 13 o`\n`/check shell 1 1 2 3 answer: 0`"
  gen:
    name: gen
    help: Make an input to test with, with its answer behind a button
    example: "`/gen shell`\n`/gen message edge 4`"
  submit:
    name: submit
    alias: judge
    help: Judge your program, and get the smallest input on which it fails
    action: Judge this
    example: "`/submit moo`, and paste your code into the form or attach its file\n`/submit LINK done` for a problem on another site"
  stress:
    name: stress
    help: Find an input on which your program differs from a correct one
    example: "`/stress 2a` and your code, or `/stress` and fill in the form"
  add:
    name: add
    help: Add a problem from a zip or a pasted page, or give a problem a statement
    example: "`/add Two Sum` with a zip attached\n`/add remove two-sum`"
  practice:
    name: practice
    help: Get a question to practise on, at your level
    example: "`/practice`\n`/practice moo`"
  quiz:
    name: quiz
    help: Ask the whole channel one or several questions
    example: "`/quiz`\n`/quiz shell 2 5`\n`/quiz next`\n`/quiz close`"
  progress:
    name: progress
    help: See what you have solved, your streak, your weak spots and what is due
    example: "`/progress`"
  assign:
    name: assign
    help: Set problems and a deadline, or extend, change or cancel them
    example: "`/assign moo shell sat 23:00`\n`/assign Two Sum https://example.com/two-sum in 3 days`\n`/assign any 3 of boj 1260, 1697, 2178, 7576 fri`\n`/assign 2 dp fri`\n`/assign 5 free every sun`\n`/assign rotate every sat`\n`/assign mock moo shell tomorrow 14:00~16:00`\n`/assign skip P2`\n`/assign extend #1 2 days`\n`/assign change #1 moo message`\n`/assign cancel #2`"
  members:
    name: members
    help: Show or change this channel's roster
    example: "`/members join`\n`/members add @name`\n`/members pause @name`"
  board:
    name: board
    help: Show who has done which assigned problem
    example: "`/board`\n`/board 1`\n`/board all`"
  solutions:
    name: solutions
    help: Read the others' code, once you have solved the problem or its deadline has passed
    example: "`/solutions`"
  mark:
    name: mark
    help: Correct or excuse an entry on the board
    example: "`/mark @name moo done`\n`/mark @name excused`"
  export:
    name: export
    help: Get every attempt as a spreadsheet
    example: "`/export`\n`/export results`"
  forget:
    name: forget
    help: Erase all that is stored about you here
    example: "`/forget`"
  help:
    name: help
    help: Show the menu, or how to use one command
    example: "`/help moo`"
  settings:
    name: settings
    help: Show or change your language and the organisers' settings
    example: "`/settings language ko`\n`/settings time-zone Asia/Seoul`\n`/settings daily-quiz 09:00`\n`/settings day-end 05:00`\n`/settings fine 1000`\n`/settings review on`\n`/settings pastes off`\n`/settings organisers add @name`"

param:
  problem:
    name: problem
    help: A problem's name or number
  input:
    name: input
    help: The input. Leave it out to get a form with several lines
  own_input:
    help: Your own input. Without it, the sample
  answer:
    name: answer
    help: Your answer, or your program's output
  code:
    name: code
    help: Your program. The form keeps its line breaks, and a long one can go as a file
  source_file:
    help: Your program's source file
  size:
    name: size
    help: How large an input to make
  seed:
    name: seed
    help: A number. The same one gives the same input
  file:
    name: file
    help: A text file that holds the input
  minutes:
    name: minutes
    help: How many minutes each question is open. 3 if left out
  count:
    name: count
    help: How many questions to ask, up to 10
  problems:
    name: problems
    help: Problems' names, or titles each followed by a link
  deadline:
    name: deadline
    help: Such as sat 23:00, 1/9 or in 3 days
  action:
    name: action
    help: What to do
  people:
    name: people
    help: The people, picked with @
  assignment:
    name: assignment
    help: An assignment's number, or all
  member:
    name: member
    help: The member, picked with @
  status:
    name: status
    help: What the board should show. With auto, their own work decides again
  mine:
    name: mine
    help: "Your program"
  correct:
    name: correct
    help: "A correct program, however slow"
  generator:
    name: generator
    help: "A generator (its first argument is the seed), or the page's examples and constraints"
  mine-file:
    name: mine-file
    help: "Your program, as a file"
  correct-file:
    name: correct-file
    help: "The correct program, as a file"
  generator-file:
    name: generator-file
    help: "The generator, as a file"
  title:
    name: title
    help: "A new problem's title, or the id of one that needs a statement"
  statement:
    name: statement
    help: "The statement, unless it is in a file"
  zip:
    name: zip
    help: "The tests: a testcase.ac folder, an ICPC package, or pairs of .in and .out files"
  statement-file:
    name: statement-file
    help: "The statement, as a .md, .txt or .pdf file"
  marked:
    help: A problem, a label such as 3b, or an assignment's number. Without it, everything that is open
  command:
    name: command
    help: The command to explain, or "all"
  setting:
    name: setting
    help: The setting to change
  value:
    name: value
    help: Its new value, such as ko, Asia/Seoul or off

choice:
  small: small
  large: large
  edge: edge
  language: language
  space-language: space-language
  time-zone: time-zone
  pastes: pastes
  organisers: organisers
  share-code: share-code
  group: group
  day-end: day-end
  daily-quiz: daily-quiz
  add: add
  remove: remove
  pause: pause
  resume: resume
  join: join
  leave: leave
  done: done
  late: late
  tried: tried
  excused: excused
  missing: missing
  auto: auto

help:
  intro: "**moobot** solves and explains algorithm problems. Try `/moo 13`, or paste an input."
  group:
    solve: "Solve:"
    learn: "Learn:"
    judge: "Judge:"
    practise: "Practise:"
    organise: "Your group:"
    rest: "More:"
  summary: "`/{usage}` {help}"
  param: "• `{name}`: {help}"
  choices: "• `{name}`: {help} ({choices})"
  alias: "Also `/{alias}`."
  example: "For example:"
  call: "`/{call}`"
  more: "For one command's details, name it: `/help moo`."
  button:
    solve: Solve an input
    problems: Problems
    all: All commands
    settings: Settings
    menu: Back to the menu

hearing:
  not_permitted: "I cannot see pastes here until my operator switches on **Message Content Intent** in Discord's developer portal. Mention me, or use a command or **Solve this**."
  not_invited: "I cannot see pastes or attach files here until someone adds me to the channel: type **/invite @moobot**."

solve:
  numbered: "{number}. {problem}"
  fault: "**{problem}**, line {line}:"
  example: "A correct input looks like this:"
  resembles: "This looks like an input for {problem}. To solve it as that, use `/{id}`."

paste:
  only_line: "I read only line {line}; the rest did not look like part of the input."
  only_lines: "I read only lines {first} to {last}; the rest did not look like part of the input."
  left_out: "I left out `{found}` and anything else that stood apart from the input. If it belongs to the input, put it all in one code block."
  list: "I read this as a list, and left out its markers, such as `{marker}`."
  after_output: "I read the text after the output, from `{found}` on, as a comment, and did not compare it."
  too_many_inputs: "I found {found} inputs, but the limit is {limit} at once. Send fewer at a time."
  too_many_parts: "That goes past the limit of {limit} code blocks and headings. Send fewer inputs at a time."
  source_code: "That looks like source code. I need a problem's input."
  unrecognised: "That does not look like an input for a problem I know ({problems})."
  name_it: "Name the problem, as in `/solve shell`, and I will point out what is wrong. `/help` lists the commands."

verdict:
  pasted:
    agrees: "The pasted output agrees."
    spacing: "The pasted output agrees, except in white space."
    differs: "The pasted output does not agree."
  checked:
    right: "**Right.** That is exactly the answer."
    one_line: "**Right**, word for word. It came on one line, so to have the line breaks checked too, leave the input out and use the form."
    spacing: "**Right except for white space**, which a strict judge rejects."
    wrong: "**Not right.**"
  likely: "This is what **{mistake}** gives, so that may be the cause."
  possible: "This is what **{mistake}** gives, though so short an answer can match by chance."
  confirm: "To confirm it, try `/gen {id} edge {seed}`: with that mistake, a program prints `{wrong}`."
  several: "Several known mistakes give this answer. Another input may tell them apart: try `/gen {id} edge`."
  same: "It matches the right output."
  missing_blank_line: "A blank line is missing before line {line}, `{got}`."
  extra_blank_line: "There is an extra blank line before line {line}, `{got}`."
  line_breaks: "The line breaks differ on line {line}: expected `{want}` on a line of its own, but found `{got}`."
  spaces: "The spaces differ on line {line}: expected `{want}`, but found `{got}`."
  case: "Upper and lower case differ on line {line}: expected `{want}`, but found `{got}`."
  word: "The first difference is on line {line}: expected `{want}`, but found `{got}`."
  too_short: "It ends too early, after line {line}: expected `{want}`."
  too_long: "It goes on too long: expected nothing more, but line {line} has `{got}`."

form:
  choose: Choose
  submit: Send
  needed: "I need a little more: `/{usage}`"
  needed_for: "I need an input for **{problem}**: `/{usage}`"
  needed_too: "I have the input, and need your {name} too. Type it after `{name}:`, or use the form."
  which: "Which problem? `/{usage}`"
  open: Type it in
  edit: Edit and send again

problem:
  entry: "**{problem}** `/problem {id}`\n{summary}"
  limits: "Limits:"
  sample_input: "**Sample input:**"
  sample_output: "**Sample output:**"
  credit: "Source:"
  hint: "**{problem}**, hint {number} of {hints}"
  editorial: "**{problem}**, editorial"
  idea: "The idea."
  pitfall: "Why the obvious way fails."
  cost: "Cost."
  button:
    hint: "Hint {number}"
    editorial: Editorial
    sample: Explain the sample
    reasoning: The idea

hint:
  which: "Hints for which problem?"
  none: "I have no hints for **{problem}**. I have some for these:"
  all_seen: "You have seen all the hints for **{problem}**."

explain:
  title: "**{problem}**, step by step"
  sample: "**{problem}**, the sample step by step"
  first_only: "That is the first of {count} inputs. Send another on its own to see it."
  button: Explain
  numbered: "Explain {number}"
  own: Use my own input
  fetch: Send me the picture

page:
  number: " (page {page} of {pages})"
  continued: "**{title}**, continued"
  first: First
  previous: Previous
  next: Next
  last: Last

check:
  input: "The input was:"
  answer: "The answer was:"
  button: Why is it wrong?

gen:
  input: "**{problem}**, the input of `/gen {args}`"
  answer: "**{problem}**, the answer to `/gen {args}`"
  reveal: Show the answer
  next: Next input
  seed: "Found `{found}`, but expected a seed: a whole number such as `7`."

private:
  offer: "That could spoil the problem for others, so it is behind this button."
  use_command: "That could spoil the problem for others. To see it alone, use `/{usage}`."
  personal: "That is for your eyes only, so it is behind this button."
  show: Show me
  share: Share
  shared: "Shared by {name}:"

settings:
  saved: Saved.
  automatic: automatic
  language: "**Your language:** {language}"
  space_language: "**Language of public replies:** {language}"
  time_zone: "**Time zone:** {zone}"
  no_time_zone: "**Time zone:** not set"
  shares_code: "**Your solutions:** your group can read them"
  hides_code: "**Your solutions:** private"
  day_end: "**A day ends at** {time}"
  daily_quiz: "**Daily quiz in this channel:** at {time}"
  no_daily_quiz: "**Daily quiz in this channel:** off"
  pastes:
    all: "**Pastes:** answered in every channel"
    except: "**Pastes:** answered everywhere except"
    none: "**Pastes:** not answered"
    only: "**Pastes:** answered only in"
  organisers: "**Organisers:** the admins"
  organisers_and: "**Organisers:** the admins and"
  more: "For the daily quiz, the end of the day, organisers and more, see `/help settings`."
  button:
    language: "Me: {language}"
    space_language: "Public: {language}"
    hide_code: Keep my code private
    share_code: Share my code
    time_zone: Time zone
    pastes_on: Answer pastes here
    pastes_off: Ignore pastes here
  error:
    share_code: "Expected `on` or `off`."
    day_end: "Expected a time from `00:00` to `12:00`, such as `05:00`."
    daily_quiz: "Expected a time such as `09:00`, or `off`."
    zone_first: "Set the time zone first, as in `/settings time-zone Asia/Seoul`."
    language: "Expected a language: `en`, `ko` or `auto`."
    time_zone: "I do not know the time zone `{found}`. Expected a name such as `Asia/Seoul`, or an offset such as `UTC+9`."
    pastes: "Expected `all` or `none`; or `on`, `off` or `only`, for this channel or for channels that you pick with #. For example: `/settings pastes only #algorithms`"
    organisers: "Expected `add` or `remove`, and people that you pick with @. For example: `/settings organisers add @name`"

delivery:
  attached: "That is only the start. All of it is in the attached file."
  sent_direct: "I sent you the file in a direct message, since it cannot go here."
  answered_direct: "My answer is in the **Messages** tab."
  end_of_text: "Paste it, or type it and finish with an empty line."
  no_button: "The last reply has no button with that number."
  more_buttons: "The last buttons did not fit in this message. Ask for less at a time to get them."
  may_not_attach: "I am not allowed to attach files in this channel. Use a slash command, or ask an admin to give me **Attach Files**."
  no_upload: "I could not attach the file. To get all of it, add me to this channel with **/invite @moobot** and ask again, or ask me in a direct message."

error:
  unknown_command: "I do not know the command `{found}`. `/help` lists the commands."
  unknown_problem: "I do not know the problem `{found}`. I know {problems}."
  unknown_choice: "Found `{found}`, but expected one of these: {choices}."
  extra_word: "I did not expect `{found}`. The command is `/{usage}`."
  input_size: "That input is over the limit of {limit} MiB for chat. `moobot solve` on the command line takes larger ones."
  output_size: "The output is over the limit of {limit} MiB for chat. `moobot solve` on the command line prints all of it."
  files: "That is {found} files, but the limit is {limit} at once. Send fewer at a time."
  not_text: "`{name}` is not a text file. Paste the input, or attach it as a .txt file."
  download: "I could not download `{name}`. Attach it again, or paste its text."
  quoted: "I could not read anything in that message. Send me its text or file directly."
  expired: "That button has expired: I keep inputs for {days} days. Send the input again."
  organisers_only: "Only an organiser can do that: an admin here, or someone an organiser has named."
  not_yours: "That button is someone else's."
  rights_unknown: "I could not check your rights just now. Please try again."
  rate: "That is more than {limit} requests a minute. Please wait a moment and send it again."
  unlisted: "Whoever runs this bot has not allowed it here. Use it in a server that they have listed, or ask them to add this one to MOOBOT_SPACES."
  busy: "I am too busy just now. Please send that again in a moment."
  timeout: "I stopped after {seconds} seconds. Please try again, or send less at once."
  store: "My database is unavailable, so that will have to wait. Solving still works."
  internal: "Something went wrong on my side. My operator can look it up by this id: `{id}`"
