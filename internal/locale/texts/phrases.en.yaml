# What people say for a route, a pattern to a line. internal/phrase/pattern.go has the syntax.
phrase:
  board: |
    [show|show me] [the] (scoreboard|leaderboard|standings)
    (show|show me) [the] board
    (who's|who is|who has|who) (done|finished|left|behind)
  course.next: |
    (what|what's|what is) next
    [the] next problem
  explain: |
    (explain|walk me through|how does|how do i solve|how to solve) {problem} [work|to me|again|step by step|in detail]
    explain how {problem} works
    (explain|walk me through) {problem} {input} [to me|step by step]
  gen: |
    (give me|make|make me|generate|i need) [a|an|another|some] (test|tests|test case|test cases|input|inputs) (for|of) {problem}
    {problem} (test case|test cases)
  help: |
    help me
  hint: |
    [give me|show me|can i (get|have)|i (need|want)|got] [a|an|any|another|the next|next|one more|more|some] (hint|hints|clue|tip)
    [give me|show me|can i (get|have)|i (need|want)|got] [a|an|any|another|the next|next|one more|more|some] (hint|hints|clue|tip) [for|on|about|with] {problem}
    [give me|show me|can i (get|have)|i (need|want)] [a|another|the next|next] {problem} (hint|hints)
    {problem} hint (1|2|3)
    [i'm|i am] stuck
    [i'm|i am] stuck (on|with|at) {problem}
  practice: |
    (quiz|test) me
    (quiz|test) me on {problem}
    (let's|let me|i want to|i'd like to|can i) (practice|practise)
    (let's|let me|i want to|i'd like to|can i) (practice|practise) {problem}
    (give|ask) me (a|another) [practice] question
  problem.browse: |
    [i need|can i get] help me (with|on|solve) {problem}
    (i need|can i get|need) help (with|on) {problem}
    help (with|on) {problem}
    (what is|what's|show|show me|tell me about) {problem} [about]
    i (don't|do not) (get|understand) {problem}
    (what|which) problems (are there|do you (know|have))
    (show|show me|list) [the|all] problems
  problem.editorial: |
    [show|show me|give me] [the] editorial [for|of] {problem}
    {problem} editorial
  progress: |
    (what's|what is|when's|when is) [my|the|our|this week's] (homework|assignment|deadline|due) [due] [today|this week|next]
    (when's|when is) (it|this|that) due
    what (do i (have|need) to|should i) (do|solve) [today|this week|next]
    [any|my] (homework|assignments)
    how am i doing
    [show|show me|what's|what is] my (progress|streak)
  solve: |
    (solve|what is|what's) {problem} {input}
    (solve|what is|what's) {problem} (for|at|with) [n] [=] {input}
    {problem} {input} (please|pls|plz)
  submit: |
    (judge|submit|check|test|grade) my (code|program|solution)
    (judge|submit|check|test|grade) my (code|program|solution) for {problem}
    (i want to|how do i|how to) submit
    (i want to|how do i|how to) submit {problem}
  submit.latest: |
    why [is|was|am] [it|this|that|i|my (code|program|answer|solution)] (wrong|failing|wa|tle)
    why (did|does|do) (it|this|that|i|my (code|program|answer|solution)) fail
    why (is|was|did|does) [my] {problem} (wrong|fail|failing)
    (what's|what is|what was|what went|what did i do) wrong [with (it|my (code|program|answer|solution))]
    (what's|what is|what was|what went) wrong with [my] {problem}
    [show|show me|what was] my [last|latest] verdict
  submit.tick: |
    {problem} [is] (done|finished|solved|complete|completed) [now] [thanks].
    [i|i've|i have] [just] (finished|solved|completed) {problem}.
    [i'm|i am] done [with] {problem}.
    [please] (mark|tick) {problem} (as done|done|off) [please].
    [please] tick off {problem} [please].
  submit.undo: |
    (undo|untick) {problem}.

talk:
  # These may stand anywhere in a request.
  polite: |
    please|pls|plz|thanks|thank you|hey|hi|hello|ok|moobot
    (can|could|would|will) you
  # This may stand around a problem's name.
  name: "[the] [problem|boj] {problem} [game|problem|code|solution]"
  # After a command's name, any of these words makes the message a sentence.
  sentence: |
    i|i'm|me|my|you|your|we|us|it|it's|this|that|is|isn't|are|was|so|too|not|please|pls|plz
    what|why|how|when|who|about
  menu: "I follow commands, and short requests such as `moo hint` or `what is due?`."

typo:
  ask: "I do not know the command `{found}`. Did you mean `/{name}`?"
  ask_several: "I do not know the command `{found}`. Did you mean one of these?"
  usage: "It goes `/{usage}`."
  no_file: "A button cannot carry your attachment. Correct the name, and send it again."
  no_quoted: "A button cannot carry the message that you replied to. To use that, correct the name and reply again."

latest:
  none: "I have no verdict of yours here from the last {days} days. Send your program with `/submit`, or an answer with `/check`."
  none_for: "I have no verdict of yours for **{problem}** here from the last {days} days."
  pending: "Your latest program, for **{problem}**, has no verdict yet."
