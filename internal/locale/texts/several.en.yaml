several:
  which: "That is {programs} programs, and I take one at a time. Which one?"
  too_many: "That is {programs} programs. Send one at a time."
  file: "{number}. {name}"
  block:
    one: "{number}. {language}, {count} line"
    other: "{number}. {language}, {count} lines"
  left_out:
    one: "I left out {count} further block or file."
    other: "I left out {count} further blocks or files."
  judged: "I judge **{problem}**, so send your program for it. I ticked nothing off."
