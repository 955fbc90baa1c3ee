command:
  run:
    name: run
    help: Run your program on an input of your own
    example: "`/run`, and paste your code and its input into the form, or attach their files"

param:
  stdin:
    help: What the program reads. It may be empty
  input-file:
    name: input-file

judge:
  cause:
    binary: "The compiled program would be over the cap of {output} MB. A global array with initial values, as in `int a[N] = …`, is stored in it whole: leave them out, and set them in `main`."

run:
  needed: "I need your program, and any input for it: `/{usage}`. Use the form, two code blocks or two files."
  or_files: Or their files
  several: "That is more than one input. Send the program and one input, as a second code block or a second file."
  too_long: "That input is over the limit of {limit} MiB."
  title: "**Your program** in {language}"
  ended: "**It ran** in {language}."
  failed: "**{verdict}** in {language}."
  used: "It took {time} ms and {memory} MB."
  no_input: "Its input was empty."
  text_unused: "Its input was empty. I didn't use the text beside the code: to give it as the input, put `input:` before it."
  output: "**Output:**"
  output_start: "**Output, of which this is the first {limit} KiB:**"
  no_output: "**Output:** none"
  blank_output: "**Output:** only white space"
  stderr: "**Standard error:**"
  returned: "**It returned:**"
  no_result: "It returned nothing."
  printed: "**It printed:**"
  arguments_needed: "That is a function, `{signature}`. Give its arguments as the input, like this: `{example}`"
  change: Change the input
  new_input: "What should the program read?"
  expired: "That program is gone: I keep it for {days} days. Send it again with `/run`."
  type_input: "Type the program's input, and end it with Ctrl-D."
  offer: "The other block or file had no part in this. If it is an input, I can run your program on it."
  offer_instead: "That has a program and another block or file, but names no problem. Shall I run the program on it, or judge the program?"
  on_it: Run it on that input
  judge_it: Judge it
