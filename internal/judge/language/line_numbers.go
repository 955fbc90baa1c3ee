package language

import (
	"regexp"
	"strconv"
	"strings"
)

var lineNumber = regexp.MustCompile(`^[ \t]*(\d{1,5})(?:[ \t]*[.:)|│])?`)

// cutLineNumbers removes the numbers that an editor or a page showed beside a source. They
// count up from its first line, and either start every line or have lines of their own.
func cutLineNumbers(code string) string {
	first := lineNumber.FindStringSubmatch(strings.TrimLeft(code, "\n"))
	if first == nil {
		return code
	}
	next, _ := strconv.Atoi(first[1]) // it is at most five digits
	var numbered []numberedLine
	var unnumbered strings.Builder
	for line := range strings.Lines(code) {
		match := lineNumber.FindStringSubmatch(line)
		if match != nil && strings.TrimLeft(match[1], "0") == strings.TrimLeft(strconv.Itoa(next), "0") {
			numbered = append(numbered, numberedLine{digits: len(match[1]), text: line[len(match[0]):]})
			next++
		} else {
			unnumbered.WriteString(line)
		}
	}
	beside := join(numbered)
	switch {
	case isBlank(unnumbered.String()) && !isBlank(beside):
		return dedent(beside)
	case isBlank(beside) && !isBlank(unnumbered.String()) && len(numbered) > 1:
		return unnumbered.String()
	}
	return code
}

type numberedLine struct {
	digits int
	text   string
}

// join returns the lines, and where their numbers were flush left gives back the space that longer ones took.
func join(lines []numberedLine) string {
	padded := isFlushLeft(lines)
	var code strings.Builder
	for _, line := range lines {
		if padded && !isBlank(line.text) {
			code.WriteString(strings.Repeat(" ", line.digits))
		}
		code.WriteString(line.text)
	}
	return code.String()
}

// isFlushLeft reports whether the first number with one more digit shifts its line by an odd
// count of spaces, which indentation seldom does.
func isFlushLeft(lines []numberedLine) bool {
	spaces := func(line numberedLine) int { return len(line.text) - len(strings.TrimLeft(line.text, " ")) }
	for _, line := range lines {
		if line.digits == lines[0].digits+1 && !isBlank(line.text) {
			return (spaces(line)-spaces(lines[0]))%2 != 0
		}
	}
	return false
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
