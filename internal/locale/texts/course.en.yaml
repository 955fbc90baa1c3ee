command:
  course:
    name: course
    help: Follow the eight-week course, alone or with the channel
    example: "`/course`\n`/course next`\n`/course start sun 23:00`\n`/course stop`\n`/course start week 3 sun 23:00`\n`/course pause`"

param:
  course_action:
    help: "next, a week's number, start, skip, pause, resume or stop"
  course_deadline:
    help: "For start: each week's deadline, such as sun 23:00, after any first week, such as week 3"

course:
  heading: "**The course.** You have done {done} of its {total} problems."
  week: "Week {number}: {title}"
  line: "{marks} {week}"
  problem: "{mark} {problem} ({level})"
  round: "week {number} of the course"
  next: "Next is **{problem}**, in {week}."
  finished: "You have done the whole course. Well done! `/problem hard` lists the hardest problems that I have."
  invite: "An organiser runs it for a channel with `/course start sun 23:00`."
  running: "It is running in this channel. Week {number} starts {time}."
  paused: "It is paused in this channel, before week {number}. `/course resume` goes on."
  already: "The course is already running here. To start at another week or time, use `/course stop` first."
  not_running: "The course has no weeks left to give here. `/course start sun 23:00` starts it."
  when: "When is each week due? Say it as in `/course start sun 23:00`, or `/course start week 3 sun 23:00`."
  no_week: "The course has weeks 1 to {weeks}."
  how: "I did not understand `{found}`. After `/course` comes `next`, a week's number, `start sun 23:00`, `skip`, `pause`, `resume` or `stop`."
  listed: "`/course` has eight weeks of problems. Search them by topic or level, as in `/problem dp` or `/problem easy`."
  button:
    next: What next
    week: "Week {number}"
    open: The course

topic:
  entry: "{entry} ({level})"
  level:
    easy: easy
    medium: medium
    hard: hard
  round:
    one: "{count} problem of the kind `{query}`"
    other: "{count} problems of the kind `{query}`"
  none: "No problem here fits all of `{found}`. `/problem dp` or `/problem easy` shows what there is."
  count: "An assignment has 1 to {limit} problems."
  fewer: "That is all of the kind `{query}` that this group has not had."

diagram:
  grid: "The example's grid, of {rows} by {columns} cells"
  graph: "The example's graph. Nodes: {nodes}. Edges: {edges}."
  cannot: "It must name a parameter of the first example: a grid of up to {side} by {side} cells, or the edges between nodes 1 to {nodes}."
