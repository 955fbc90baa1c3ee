command:
  fines:
    name: fines
    help: Show who owes what, or mark a fine as paid or waived
    example: "`/settings fine 1000 per problem, late 500, cap 5000`\n`/fines`\n`/fines @name`\n`/fines paid @name`\n`/fines paid @name 1000`\n`/fines waive @name #3: was ill`\n`/fines history`"

phrase:
  fines: |
    (how much|what) do i owe
    who owes [what|how much|money]
    (show|show me|what are|my|any) [the|my] fines

choice:
  fine: fine

fines:
  param:
    action: "paid, waive, undo or history"
    people: "People or all, and perhaps an amount, an assignment such as #3, and a note"
  how: "`/fines` shows who owes what, and `/fines @name` why. An organiser can use `/fines paid @name`, `/fines paid @name 1000`, `/fines waive all #3: holiday` and `/fines undo 2`. `/fines history` lists every change."
  how_to_set: "A fine is set like this: `/settings fine 1000 per problem, late 500, cap 5000 a week`, `/settings fine $2 per assignment` or `/settings fine off`."
  forget: "Your fines go too, paid or not, so settle with your organiser first. What was paid or waived stays in the group's history, without your name."
  none_set: "This group has no fines."
  setting: "**Fine:** {rate}"
  list: "{first}, {next}"
  plus: "{first} + {next}"
  unit:
    won: "₩{count}"
    dollar: "${count}"
    euro: "€{count}"
    pound: "£{count}"
    yen: "¥{count}"
    rupee: "₹{count}"
    point:
      one: "{count} point"
      other: "{count} points"
    coffee:
      one: "{count} coffee"
      other: "{count} coffees"
  rate:
    "off": "none"
    problem: "{amount} for each missed problem"
    assignment: "{amount} for each missed assignment"
    late: "{amount} if done late"
    review: "{amount} for a missed review"
    cap_assignment: "at most {amount} an assignment"
    cap_week: "at most {amount} a week"
    cap_month: "at most {amount} a month"
  title: "**Fines:** {amount} owed in all"
  nobody: "**Fines:** nobody owes anything."
  former: "{name} (left)"
  forgotten: "someone forgotten"
  balance:
    owes: "{name} owes {amount}"
    credit: "{name} has {credit} in credit"
    both: "{name} owes {amount}, and has {credit} in credit"
    clear: "{name} owes nothing"
  with_reasons: "• {balance}: {reasons}"
  reason: "#{number} {lapse}"
  earlier: "and {count} earlier"
  lapse:
    missed: "missed {count}"
    late: "late with {count}"
    both: "missed {missed} and late with {late}"
    review_missed: "review missed"
    review_late: "review late"
  with_labels: "{lapse} ({labels})"
  charge: "• #{number}, due {time}, {lapse}: {amount}"
  state:
    excused: "no fine, since I was down"
    capped: "{amount} (capped)"
    paid: "{amount} paid"
    waived: "{amount} waived"
  entered: "**Change {number}:** {change}"
  undone: "**Change {number} is undone:** {change}"
  owed_nothing: "There was nothing to settle for {names}."
  nothing_to_settle: "There is nothing to settle there. `/fines` shows what is owed."
  stale: "That has just been done, or the amount has changed. `/fines` shows how things stand."
  no_such_change: "There is no change {number}. `/fines history` lists them."
  undone_already: "Change {number} has been undone already."
  change:
    share: "{name} {amount}"
    more: "and {count} more"
    paid: "paid by {shares}"
    waived: "waived for {shares}"
    noted: "{change} ({note})"
  history:
    title: "**History of fines**, newest first"
    line: "• {time}, {name}: {what}"
    rate: "set the fine to {rate}"
    change: "change {number}, {change}"
    undone: "undid change {number}"
  summary:
    total:
      one: "**Fines:** {amount}, from {count} member."
      other: "**Fines:** {amount}, from {count} members."
    down: "Nobody is fined for this deadline, since I was down at it or shortly before. If it is extended, the new deadline counts."
  button:
    fines: Fines
    mine: My fines
    history: History
    member_paid: "{name} paid {amount}"
    waive: "Waive {amount} for {name}"
    undo: Undo
  error:
    amount: "I need an amount for missed work."
    whole: "`{found}` is not plainly a whole number. Write amounts as `1000` or `1,000`."
    large: "`{found}` is more than {limit}."
    long: "`{found}` is too long for a fine."
    units: "`{found}` mixes units. Use one for all the amounts."
    word: "I do not understand `{found}` in a fine."
    which: "In `{found}`, I cannot tell which amount is for what. Name each once, with commas between them."
    per: "In `{found}`, all fines must be per problem or all per assignment, and a cap per assignment, week or month."
    other_unit: "{amount} is not in this group's unit."
    which_unit: "They owe {amount}, so give the amount with its unit."
    waive_more: "That is more than {name} owes there."
    member: "`{found}` is nobody who is or was in this group."
    stranger: "Someone you picked has never been in this group. `/members` shows who is."
    namesakes: "Several members are called `{found}`. Pick the one you mean with @."
    note: "I cannot tell whether `{found}` is an amount, a member or a note. Put a colon before a note."
    long_note: "A note can have at most {limit} characters."
