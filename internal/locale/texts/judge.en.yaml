judge:
  headline: "**{verdict}** ({code}): {problem} in {language}"
  verdict:
    AC: Accepted
    WA: Wrong answer
    PE: Presentation error
    TLE: Time limit exceeded
    MLE: Memory limit exceeded
    OLE: Output limit exceeded
    RE: Runtime error
    CE: Compile error
  summary:
    AC:
      one: "It passed {tests} test, in {time} ms and {memory} MB."
      other: "It passed {tests} tests, in at most {time} ms and {memory} MB."
    WA: "Its output is not the right one."
    PE: "Its output is right except for spaces or line breaks."
    TLE: "It used more than {seconds} s of CPU time."
    MLE: "It needed more than {megabytes} MB of memory."
    OLE: "It wrote more than {output} MB."
    RE: "One of its threads crashed."
    CE: "It did not compile."
  cause:
    idle: "It slept or waited for more than {seconds} s."
    static: "Its global arrays alone take {memory} MB, and the limit is {megabytes} MB."
    files: "It made too many files."
    build: "Compiling it took too much time, memory or disk space."
    status: "Its output is right, but it ended with exit status {status}. {advice}"
    one_line: "It did not compile, and it came as one line. If it had line breaks, send it by the form or as a file."
  signal: "It was ended by {signal}."
  signals:
    SIGSEGV: "It was ended by SIGSEGV. That is usually an index out of range, or recursion without end."
    SIGFPE: "It was ended by SIGFPE. That is usually a division by zero."
    SIGABRT: "It was ended by SIGABRT. That is usually an uncaught exception, a failed assertion or a write past an array's end."
  exit: "It ended with exit status {status}."
  repaired: "Your code did not compile as sent, so I {repairs}."
  repaired_correct: "The correct program did not compile as sent, so I {repairs}."
  repaired_generator: "The generator did not compile as sent, so I {repairs}."
  repairs: "{first}, and {rest}"
  repair:
    spaces: replaced its special spaces and invisible characters
    line_numbers: removed its line numbers
    entities: turned its HTML entities back into characters
    quotes: straightened its curled quotes
    punctuation: replaced its long dashes or full-width characters
    indent: removed the indent that every line had
  invisible: "A string in line {line} holds {character}, which looks like a space or like nothing. I left it there, since the program compiles."
  said: "**The error:**"
  checker_said: "**The checker said:**"
  one_answer: "**One right answer:**"
  input:
    named: "**It fails on the test {test}:**"
    unshown: "The failing test ({test}) is too large to show."
    smallest: "**The smallest input on which it fails:**"
    slow: "**An input on which it is too slow:**"
    found: "**An input on which it fails, the smallest found:**"
  expected: "**Expected:**"
  got: "**Got:**"
  got_nothing: "**Got:** no output"
  got_again: "**On a second run:**"
  other_file:
    plain: "It opens the file `{file}`, which the judge does not use. Read standard input and write standard output."
    contest: "It opens the file `{file}`, which the judge does not use. Use standard input and output, or `{stem}.in` and `{stem}.out`."
  unsteady: "It gives different answers on the same input (second run: {verdict}). Look for a variable that is never set, an index out of range, or use of the clock or of random numbers."
  mistake: "Across the tests it behaves like a known mistake: **{mistake}**."
  or_mistake: "The same outputs also come from **{mistake}**."
  off:
    system: "Judging is off, because its sandbox needs Linux on x86-64 or ARM64. Run the bot there, or in Docker with `compose.yaml`."
    bubblewrap: "Judging is off, because bubblewrap is not installed. Install it (`apt install bubblewrap`) and start the bot again."
    namespaces: "Judging is off, because the sandbox failed its self-test ({error}). It needs unprivileged user namespaces: in Docker use `compose.yaml`, and elsewhere see `docs/security.md`."
    openat2: "Judging is off, because bubblewrap needs the `openat2` system call, which is blocked here. Under systemd, `DynamicUser` and `RestrictSUIDSGID` block it: install the current `deploy/moobot.service`, as `docs/operations.md` describes."
    self_test: "Judging is off, because the sandbox failed its self-test ({error}). `docs/security.md` says what it needs."
    slots: "Judging is off, because MOOBOT_JUDGE_SLOTS is 0."
    missing: "{language} cannot be judged here, because `{tool}` is not installed."
    hidden: "{language} cannot be judged here, because the sandbox's user cannot reach `{path}`. Install it for all users, or run the bot as an ordinary user."
    broken: "{language} cannot be judged here, because it failed its self-test: {error}"

submit:
  too_long: "That source is over the limit of {limit} KiB."
  offer: "To have it judged, use `/submit` or **Judge this**."
  instead: "Only my operator can change that. Meanwhile `/gen` makes inputs to test with, and `/check` compares your output."
  needed: "I need your program: `/{usage}`. A file works too."
  or_file: Or its file
  no_language: "I cannot tell which language that is. Put its name on the first line (`python`), or send a file with its extension. I judge {languages}."
  languages: "I judge {languages}."
  unjudged: "That is {language}, which I do not judge."
  tick_unjudged: "If you have solved it, tick it off with this code. The board shows that as self-reported."
  tick_which: "To tick a problem off with this code, say which: `/{usage}`"
  too_many: "You have {limit} programs waiting already. Send this one when one of them has its verdict."
  queue_full: "The judge's queue is full just now. Please send it again in a few minutes."
  again: Send it again
  subject: "**{problem}**"
  title: "**{problem}** in {language}"
  by: "Code by {name}."
  no_judge: "No judge is running just now. It is saved, and will be judged if one starts within a day."
  no_worker: "No running judge supports {language}."
  queued: "It was number {place} in the queue when it arrived. Members take turns, so that can change."
  testing: "Judging it now…"
  shrinking: "It failed a test. I am looking for the smallest input that shows why…"
  failed: "I could not judge it, which does not mean that your program is wrong. Please send it again later. My operator can look it up by this id: `{id}`"
  details: Show the details
  expired: "Those details are gone: I keep them for {days} days. Have the code judged again."
  announce: "{name} solved **{problem}** in {language}."
