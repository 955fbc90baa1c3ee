message:
  title: Message
  command:
    name: message
    nickname: nasty
    help: Solve Message - who was nasty about whom?
    param: input
    param_help: The groups - each a count, then a name and its P and N marks per child
  error:
    empty: "found nothing, but expected the number of children in the first group."
    count: "found `{found}`, but expected the number of children in a group, or `0` to end."
    too_many: "found a group of {found} children, but the limit is {limit}."
    missing_child:
      one: "group {group} should have {count} child, but I found {found}."
      other: "group {group} should have {count} children, but I found {found}."
    extra_child:
      one: "found another child, `{name}`, but group {group} has only {count} child. Expected the next group's count, or `0` to end."
      other: "found another child, `{name}`, but group {group} has only {count} children. Expected the next group's count, or `0` to end."
    paper_length:
      one: "found {count} mark after `{name}`, but expected {expected} in a group of {children}."
      other: "found {count} marks after `{name}`, but expected {expected} in a group of {children}."
    mark: "found `{found}` on the paper of `{name}`, but expected `P` or `N`."
    long_name: "found a name of {found} letters, `{name}`, but the limit is {limit}."
    control: "found a control character in the name `{name}`, but expected only letters that can be shown."
  note:
    no_groups: "The input ends before its first group, so the output is empty."
    no_count: "The number of children was missing, so I took it from the first paper."
    no_zero: "The final `0` was missing, so I read to the end."
    after_zero: "`0` ends the input, so I stopped before `{found}` on line {line}."
    lower_case: "I read `p` and `n` as `P` and `N`. The official input has capitals."
    run_together: "Some marks were run together, so I read them one by one. The official input has spaces between them."
    size: "The group on line {line} is outside the official limits of 5 to 20 children."
    name: "The name `{name}` is outside the official limits of 1 to 60 English letters."
