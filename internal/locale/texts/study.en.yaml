study:
  time:
    brief: "{weekday} {month} {day} {clock}"
    dated: "{weekday} {date} {clock}"
    full: "{weekday} {date} {clock} ({zone})"

weekday: {Monday: Mon, Tuesday: Tue, Wednesday: Wed, Thursday: Thu, Friday: Fri, Saturday: Sat, Sunday: Sun}

month: {January: Jan, February: Feb, March: Mar, April: Apr, May: May, June: Jun,
  July: Jul, August: Aug, September: Sep, October: Oct, November: Nov, December: Dec}

status: {done: done, late: late, tried: tried, excused: excused, missing: not yet, missed: missed, spare: not needed}

group:
  not_direct: "A group lives in a channel. Use this command there."
  which: "You are in several groups. Which one should work from here count for? I will ask only once; `/settings group` asks again."
  option: "{number}: {#channel}"
  counts_for: "It counts for your group in {#channel}."

barrier:
  not_joined: "I have not been added to this server, so I could not post here when the time comes. Ask one of its admins to add me. Solving works anyway."
  not_invited: "I could not post here when the time comes, since I am not in this channel. Add me and try again: on Slack type **/invite @moobot**, and in a private Discord thread mention me."
  lacks: "I could not post here when the time comes. Ask an admin to give me this, and try again: {permissions}."

assign:
  needed: "I need the problems and a deadline, as in `/assign moo shell sat 23:00`."
  numbered: "Assignment {number}"
  mock: "Mock test {number}"
  named: "{title} ({name})"
  new: "**{assignment}**"
  extended: "**{assignment} is extended.**"
  changed: "**{assignment} has changed.**"
  cancelled: "**Assignment {number} is cancelled.**"
  due: "Due {time}"
  line: "**{assignment}**: {problems}, due {time}"
  roster:
    one: "{count} member is on the roster, and gets one reminder if not done."
    other: "{count} members are on the roster. Those who are not done get one reminder."
  no_roster: "Press **Join** to be on the board and get one reminder."
  button:
    submit: "Submit: {problem}"
    done: "I did: {problem}"
    log: Log a problem
    new: New assignment
    extend:
      one: "Extend {number} by {count} day"
      other: "Extend {number} by {count} days"
  zone:
    ask: "Nothing is assigned yet: which time zone are deadlines in? Choose it here, or with `/settings time-zone Asia/Seoul`."
    title: Which time zone?
    label: "Time zone, such as Asia/Seoul or UTC+9"
    type: Type a time zone
  unknown: "I could not read `{found}` as a problem or a deadline. I know {problems}; for any other problem, give its title and then its link."
  further: "`/problem` finds the other problems that I have."
  no_problems: "Name the problems too, as in `/assign moo shell sat 23:00`."
  bad_deadline: "I could not read `{found}` as a deadline."
  deadlines: "Deadlines look like `sat 23:00`, `tomorrow 9pm KST`, `2027-01-09`, `1/9` or `in 3 days`."
  no_end: "`{found}` gives only a start. Give the end too, as in `mon to sun 23:00` or `2/13 14:00~16:00`."
  no_repeat: "I cannot repeat `{found}`. I can repeat daily, on some weekdays, weekly or every other week, as in `every sun 23:00`."
  backwards: "That would end before it starts."
  started: "Assignment {number} has started, so only its problems, terms and deadline can change. For a start, a repeat or turns, use a new `/assign`, or change its plan."
  title_runs_on: "I cannot tell whether the title is `{title}` and the deadline only `{found}`. If so, put a comma between them."
  doubt:
    weekday: "In `{found}`, the date does not fall on that weekday."
    order: "In `{found}`, the day and the month could be either way round."
    start_or_end: "`{found}` could mean when that day starts, or when it ends."
    zone: "In `{found}`, several time zones go by that name."
    today: "`{found}` could count from today here or from today there, where the date is another."
    again: "Say it another way, such as `2027-02-13 14:00~16:00` or `every sun 23:59`."
    which: "Which deadline do you mean? These are in {zone} time."
  guess:
    morning: "I took that as {clock} **in the morning**."
    noon: "I took 12:00 as **noon**."
    later: "Make it {time}"
    hour: "No hour was given, so I took **{clock}**."
  title:
    ask:
      one: "Nothing is assigned yet. I have a problem with that title. Is it the one you mean?"
      other: "Nothing is assigned yet. I have problems with those titles. Are they the ones you mean?"
    elsewhere: "For a problem on another site, put its link after its title."
    confirm: "Yes, assign"
  too_long: "That is more than {limit} characters, which is too long for an assignment."
  past: "That deadline, {time}, has passed."
  far: "That deadline, {time}, is more than a year away."
  too_many: "An assignment can have at most {limit} problems."
  too_many_open: "A group can have at most {limit} open assignments. Cancel one, or wait for a deadline."
  stale: "That has just been done, or someone has changed the assignment. `/assign` shows how things stand."
  not_later: "{time} is no later than the deadline. To bring it forward, use `/assign change #{number}` with that time."
  ended: "Nothing is open. To remove assignment {number}, which has ended, from the board, use `/assign cancel #{number}`."
  ended_change: "Nothing is open. To change assignment {number}, which has ended, use `/assign change #{number}` with a new deadline. For new work, leave out `change`."
  needs_reopening: "Assignment {number} has ended, so nobody could do other work for it in time. Give a new deadline too."
  fines_dropped: "Its fines are dropped with it. Whatever was paid for them stays as credit in `/fines`."
  same: "The same assignment exists already. `/assign` shows what is open."
  none_such: "This channel has no such assignment."
  several: "`{found}` fits several problems. Use a label: {labels}"
  runs_into: "I cannot tell whether the deadline ends with `{found}`, or the title starts sooner or later. Put a comma between them."
  two_deadlines: "`{found}` looks like a deadline too, but an assignment has one. Use `/assign` once for each deadline."
  no_label: "No problem of this group has the label `{label}`. `/progress` shows what is assigned."
  no_longer: "I cannot find that problem any more. `/progress` shows what is assigned."
  gone: "**{problem}** is no longer among my problems. An organiser can replace it with `/assign change`."
  elsewhere: "**{problem}** is on another site, so I have only its link."
  which: "Which assignment?"
  amend_how: "To change one: `/assign extend #{number} 2 days`, `/assign change #{number} moo sun 21:00` or `/assign cancel #{number}`."

members:
  none: "Nobody is in this channel's group yet. Press **Join**, or have an organiser use `/members add @name`."
  active:
    one: "**{count} member:** {names}"
    other: "**{count} members:** {names}"
  paused: "**Paused:** {names}"
  joined: "You are in the group of {#channel}. `/progress` shows what is due."
  left: "You are not in the group of {#channel} any more. Your work is kept; `/forget` erases it."
  how: "An organiser can `add`, `remove`, `pause` or `resume` people picked with @, as in `/members add @name`. Anyone can `join` or `leave`."
  unknown: "`{found}` is not on this channel's roster. `/members` shows who is."
  full: "A group can have at most {limit} members."
  button:
    join: Join
    leave: Leave
    invite: Invite the channel

board:
  title: "**{assignment}**, due {time}"
  picture: "Assignments {numbers}"
  all:
    one: "All work so far: {count} assignment"
    other: "All work so far: {count} assignments"
  name: name
  row: "row {number}"
  self_reported: self-reported
  column: {quota: quota, free: free, reviews: reviews}
  fraction: "3/5 is 3 done on time of 5 owed."
  late_fraction: "3+1/5 is 3 done on time and 1 late, of 5 owed."
  timed: "0:42 is the time from the start, and (2) the tries."
  rule: "Ranked by problems done on time. Each solve counts once."
  mock_rule: "Ranked by problems solved, then by their total time."
  alt:
    one: "The board for {count} member. The button shows it as text."
    other: "The board for {count} members. The button shows it as text."
  nothing: "Nothing has been assigned in this channel yet. An organiser starts with `/assign moo sat 23:00`."
  button:
    board: Board
    all: All assignments
    text: As text

mark:
  whole: "All of assignment {number}"
  how: "Name a member and a status: `/{usage}`, as in `/mark @name moo excused`."
  set: "{name}, assignment {number}, {problems}: **{status}**."
  cleared: "{name}, assignment {number}, {problems}: back to what their work says."
  not_assigned: "{problem} has not been assigned in this channel."
  review: review
  no_review: "They have not been given that review."

tick:
  elsewhere: "**{problem}** is on another site, so I cannot judge it."
  offer: "When you have solved it, tick it off here or with `/submit {id} done`. The board shows that as self-reported."
  done: "Ticked off **{problem}**, as self-reported."
  undone: "**{problem}** is not ticked off any more."
  too_late: "Its deadline has passed. An organiser can correct the board with `/mark`."
  judged: "I judge this problem, so send your program."
  button:
    tick: Tick it off
    attach: Attach my code
    undo: Undo

solutions:
  shared: "Others in your group can read your solution once they have solved the problem, or its deadline has passed. To opt out: `/settings share-code off`"
  hidden: "Your code stays out of `/solutions`."
  locked: "**{problem}** is assigned. This opens when you have solved it, or after {time}."
  not_yet_public: "Some members are still working on it. You can show it in the channel when they are done, or after the deadline."
  solve_first: "Solve **{problem}** first, and then you can read the others' code."
  none: "Nobody else has shared a solution to **{problem}** yet."
  accepted: "**{problem}** by **{name}**, accepted"
  unjudged: "**{problem}** by **{name}**, not judged"
  count: " ({page} of {pages})"
  show: Show in channel

practice:
  title: "**{problem}**, level {level} of {levels}"
  review: "**{problem}**, level {level} of {levels}. You missed this kind before."
  answered: "**{problem}**"
  right: "**Right:** {answer}"
  wrong: "You chose {picked}. The answer is **{answer}**."
  mistake: "That can come from {mistake}."

quiz:
  title: "**Quiz: {problem}**, question {position} of {total}"
  daily: "**Today's quiz: {problem}**"
  rules: "You have {lasts} and one answer. Only those who are right are named."
  minutes:
    one: "{count} minute"
    other: "{count} minutes"
  hours: "{count} hours"
  noted: "Your answer is **{answer}**. The right one comes at the close."
  once: "You have answered **{answer}** already, and only your first answer counts."
  closed: "This question is closed. The answer was **{answer}**."
  already: "That has been done already."
  none: "There is no quiz in this channel. `/quiz` starts one."
  not_host: "Only whoever started the quiz, or an organiser, can do that."
  number: "Found `{found}`, but expected {name} from 1 to {limit}."
  too_many: "This channel has {limit} open quizzes. Close one first."
  no_solving: "An open quiz asks about that input, so it has to wait until the quiz closes."
  expired: "That question is gone: I keep them for {days} days."
  button:
    close: Close
    next: Next question
  tally:
    title: "**Question {position} of {total} is closed.** {prompt}"
    right: "✓ **{option}**: picked by {votes}"
    wrong: "✗ {option}: picked by {votes}"
    mistake: "✗ {option}: picked by {votes}. It can come from {mistake}."
    names: "Right: {names}"
    over: "**That was the last question.**"
    score: "{score} of {total}: {names}"

progress:
  solved: "**Solved {count}:** {problems}"
  none_solved: "**Solved:** nothing yet"
  streak:
    one: "**Streak** in {#channel}: {count} finished week"
    other: "**Streak** in {#channel}: {count} finished weeks"
  due: "**Due** {time}: {problems}"
  free: "{count} more of your own choice, of {owed}"
  reviews:
    one: "**Due:** {count} code review, under `/review`"
    other: "**Due:** {count} code reviews, under `/review`"
  missed: "**Missed** in {#channel}: {count}"
  log:
    how: "Log a problem that you have solved with `/submit LINK done`."
    label: Link to the problem that you solved
  nothing_due: "**Due:** nothing"
  weak_spots: "**Weak spots:**"
  no_weak_spots: "**Weak spots:** none so far"
  weak: "• {problem}, {drill}: missed {missed} of {asked}"
  weak_due: "• {problem}, {drill}: missed {missed} of {asked}, and due for review"
  mistake: "• In your last program: {mistake}"
  practise: Practise

reminder:
  title: "**{assignment}** is due {time}."
  who: "Not done yet:"
  more: " and {count} more"

summary:
  title: "**{assignment} is over.** {finished} of {members} did it all on time."
  mistake:
    one: "The commonest mistake was **{mistake}** in {problem}, by {count} member."
    other: "The commonest mistake was **{mistake}** in {problem}, by {count} members."
  missed: "I was down when the deadline passed ({time}), so some work may not have reached me. An organiser can extend it."
  solutions: Read solutions

export:
  done: "Here is every attempt in this server or workspace."
  results: "Here is what each member owed for each assignment in this server or workspace, and what came of it."
  button: Results and missed work
  too_long: "That is more than {limit} MiB. My operator can get all of it with `moobot export`."

forget:
  not_wiped: "Your records are deleted, but the database was too busy to wipe them from its files. I will try again within an hour. The button tries sooner, which may work in a few minutes."
  ask: "This erases all that I have stored about you in this server or workspace: your code, attempts, answers, settings, organiser's role and place on any roster. It cannot be undone. Messages that are already posted stay."
  ask_direct: "This erases what I have stored for this conversation alone. **Work that counted for a group stays in that server** until you use `/forget` there."
  done: "It is all erased."
  deleted: "It is all deleted. The database server keeps the old bytes until it reuses their space, and in any backups."
  kept: "Nothing was erased."
  button:
    erase: Erase it all
    keep: Keep it
