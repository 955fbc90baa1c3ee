terms:
  any: "Solve **any {count}** of these:"
  free:
    one: "Solve **{count} problem of your own choice**, from any site. Log it with `/submit LINK done`."
    other: "Solve **{count} problems of your own choice**, from any site. Log each with `/submit LINK done`."
  fresh: "Only a solve from now on counts, even if you have solved it before."
  mock: "Hints, solutions and counterexamples are locked until it ends. The board shows each solve's time and tries."
  locked: "This problem is in a mock test, so hints, solutions and counterexamples are locked until {time}."
  brief:
    any: "any {count} of {problems}"
    free:
      one: "{count} problem of your own choice"
      other: "{count} problems of your own choice"
  unreadable: "I could not use `{found}`. Give each quota once, and of at least 1, as in `any 3 of …` or `5 free`."
  too_few:
    one: "That asks for {needed} problems, but lists only {count}."
    other: "That asks for {needed} problems, but lists only {count}."
  too_free: "An assignment can ask for at most {limit} problems of one's own choice."
  free_mock: "A mock test has the same problems for everyone, so it cannot have free choice."
  standing: "Assignment {number}: {done} of {owed} done."
  repeated: "You solved this before assignment {number} started, so it does not count as a new problem there."

repeat:
  daily: every day
  weekly: "every {days}"
  fortnightly: "every other {days}"
  at: "{days} at {clock}"
  in: "{repeat} ({zone})"
  until: "{repeat}, until {date}"

plan:
  title: "Plan {plan}"
  mock_title: "Plan {plan}, a mock test"
  line: "**{title}**: {work}"
  repeats: "It repeats, due {repeat}."
  next: "Starts {start}, due {time}"
  asking: "Starts as soon as the problems are picked, due {time}"
  is_paused: "It is paused until `/assign resume {plan}`."
  work:
    member: "{name} picks the problems"
    organiser: an organiser picks the problems
    and_free: "{listed}, plus {free}"
    hidden:
      one: "{count} problem, shown at the start"
      other: "{count} problems, shown at the start"
  new: "**Planned.** Members see it, and owe it, only from its start."
  changed: "**The plan has changed.**"
  picked: "**Picked.** The problems stay hidden until the start, and you can pick again until then."
  coming: "**Coming up**"
  skipped: "**The round due {time} is skipped.**"
  paused: "**{plan} is paused.**"
  resumed: "**{plan} goes on.**"
  stopped: "**{plan} is stopped**, and sets no more work."
  over: "{plan} has no round left, so it has ended."
  stays_open: "Assignment {number} stays open, unless you use `/assign cancel #{number}`."
  goes_on: "The next round still comes. `/assign stop {plan}` ends the repeat."
  picks_next: "**{name}** picks the next problems, and can do so now with `/assign`."
  turn:
    member: ", it is your turn to pick the problems."
    organiser: "It is time for an organiser to pick the problems."
    how: "They are due {time}. Send them with the button, or as in `/assign moo shell`."
  lapsed: "I was down for the last round of plan {plan}, so nobody owes it. An organiser can set it again with `/assign`."
  exhausted: "Plan {plan} has ended, since the group has done every problem that fits it."
  nothing_left: "The group has done every problem that fits that."
  none_such: "This channel has no such repeat or planned assignment. `/assign` shows what there is."
  which: "Which plan?"
  too_many: "A group can have at most {limit} repeats and planned assignments. `/assign` shows them."
  change_how: "To change a plan, give its new problems or times, as in `/assign change {plan} moo` or `/assign change {plan} every sat 21:00`."
  overruns: "That runs into the round after it. To leave a round out, use `/assign skip {plan}`."
  only_next: "I can skip only the next round, which is due {time}: use `/assign skip {plan}`. For one that has started, use `/assign cancel`."
  only_pick: "In your turn you pick the problems, as in `/assign moo shell`. The rest is for an organiser to change: they are due {time}."
  picker_counts: "Whoever picks also chooses how many problems, so leave the number out: `/assign rotate every sun`. To add problems of each member's own choice, say so, as in `3 free`."
  begun: "Someone has already worked on assignment {number}, so only an organiser can change its problems now."
  turns_need_repeat: "Taking turns needs a repeat, as in `/assign rotate every sun 23:00`."
  pick_by_name: "Here someone picks each round's problems, so name them one by one."
  button:
    pick: Pick the problems
    skip: "Skip the next of {plan}"
    resume: "Resume {plan}"
    stop: "Stop {plan}"
    cancel: "Cancel {plan}"
    notify: Tell the channel when

param:
  sheet:
    name: sheet
    help: Every attempt, or each assignment's results with missed work

choice: {attempts: attempts, results: results}
