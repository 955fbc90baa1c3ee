statement:
  as_written: "This text is nested too deeply to convert, so here it is as written."
  too_long: "The statement is longer than {limit} KB, so it is in the attached file."
  original: Original
  picture: "[Picture: {name}]"
  picture_link: "[Picture]"
  picture_missing: "[Picture: {name}, which is not among the problem's files]"
  show_picture: "Show {name}"
  figure: "Figure {number}:"
  table: "Table {number}:"
  sample_input: "**Sample input {number}:**"
  sample_output: "**Sample output {number}:**"
  sample_unread: "A sample cannot be shown. {why}"
  more_samples:
    one: "{count} more sample is not shown."
    other: "{count} more samples are not shown."
  section:
    input: Input
    output: Output
    interaction: Interaction
    scoring: Scoring
    constraints: Constraints
    examples: Examples
    note: Note
