table:
  bad_line: "found `{found}`, which is neither a row of the input nor a header that I can follow. Correct the row, or name the columns `{columns}`."
  header: "I read the columns by their header, `{header}`."
  unused: "I left out these columns: `{columns}`."
