package paste

import "strings"

// unwrap removes the quote marks and spoiler bars that chat puts round a text.
// It keeps the lines where they are.
func unwrap(text string) string {
	if strings.Contains(text, ">") {
		text = cutQuoteMarks(text)
	}
	if inner, ok := strings.CutPrefix(strings.TrimSpace(text), "||"); ok && strings.HasSuffix(inner, "||") {
		return unwrap(strings.ReplaceAll(text, "||", ""))
	}
	return text
}

// cutQuoteMarks takes the marks off the start of each line: runs of >, each followed by a
// space or the line's end.
func cutQuoteMarks(text string) string {
	var plain strings.Builder
	copied, at := 0, 0
	for line := range strings.Lines(text) {
		if rest := afterQuoteMarks(line); len(rest) < len(line) {
			if copied == 0 {
				plain.Grow(len(text))
			}
			plain.WriteString(text[copied:at])
			copied = at + len(line) - len(rest)
		}
		at += len(line)
	}
	if copied == 0 {
		return text
	}
	plain.WriteString(text[copied:])
	return plain.String()
}

func afterQuoteMarks(line string) string {
	for rest := strings.TrimLeft(line, " \t"); strings.HasPrefix(rest, ">"); line = rest {
		rest = strings.TrimLeft(rest, ">")
		switch {
		case rest == "", rest == "\n":
		case rest[0] == ' ', rest == "\r", rest == "\r\n":
			rest = rest[1:]
		default:
			return line
		}
	}
	return line
}
