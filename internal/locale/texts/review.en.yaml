command:
  review:
    name: review
    help: Read the code that you were given to review, and the comments that you got
    example: "`/settings review on`\n`/settings review required 2 days`\n`/review`"

choice:
  review: review

review:
  how_to_set: "Expected `on`, `required` or `off`, and perhaps up to {limit} days to do it in. For example: `/settings review required 2 days`"
  "off": "This group does not review code. An organiser can turn that on with `/settings review on`."
  rule:
    optional:
      one: "**Code review:** within {count} day of each deadline, not required"
      other: "**Code review:** within {count} days of each deadline, not required"
    required:
      one: "**Code review:** required within {count} day of each deadline"
      other: "**Code review:** required within {count} days of each deadline"
  round:
    optional: "**Code review:** each of you has someone's code to read, by {time} if you can:"
    required: "**Code review:** each of you has someone's code to comment on, due {time}:"
  title:
    optional: "**Review for assignment {number}**, by {time} if you can"
    required: "**Review for assignment {number}**, due {time}"
  nothing: "No review is waiting for you. After each deadline, everyone who shared code gets someone else's."
  locked: "**{problem}** is in a mock test, so this opens when that ends."
  usage:
    language: language
    time: time
    memory: memory
    own: yours
  received: "Comments that you got:"
  said: "**{name}:** {text}"
  said_to: "**{name}** to {to}: {text}"
  form:
    prompt: "Write your comment in the form."
    label: "Comment. To name a line, start with 12:"
    example: "12: a set would make this lookup faster"
  sent: "Your comment is on its way to {name}."
  done: "Your review is done, and on its way to {name}."
  no_such_line:
    one: "The code has {count} line, so I could not quote every line that you named."
    other: "The code has {count} lines, so I could not quote every line that you named."
  not_sent: "Your comment was not sent. Here it is:"
  gone: "That code is not shared any more."
  changed: "That solution has just been replaced or made private. `/solutions` shows what there is now."
  own_hidden: "Your code is private, so it takes no comments or replies. To share it again: `/settings share-code on`"
  nobody: "There is nobody to send that to."
  too_long: "A comment can have at most {limit} characters."
  too_many: "One piece of code can have at most {limit} comments."
  news:
    comment: "**{name}** commented on your solution to **{problem}**."
    reply: "**{name}** replied to your comment on **{problem}**."
  button:
    review: Review
    comment: Comment
    reply: "Reply to {name}"
    read: Code and comments
    received: "{name}: {problem}"
