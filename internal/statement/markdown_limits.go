package statement

import (
	"errors"
	"regexp"
	"strings"
)

// goldmark's work grows with the lines times their depth, with the square of a paragraph's
// marks, and with a table's rows times the columns of its header. These bound each.
const (
	maxDepth        = 100
	maxNestedLines  = 100_000
	maxMarks        = 1000
	maxCellsPerByte = 4
)

var errTooComplex = errors.New("the Markdown nests too deeply or has too many marks in one paragraph")

func checkMarkdown(source string) error {
	deepest := 0
	var p paragraphSize
	for line := range strings.Lines(source) {
		deepest = max(deepest, depthOf(line))
		p.add(line)
		if p.marks > maxMarks || p.lines*p.columns > maxCellsPerByte*p.bytes {
			return errTooComplex
		}
	}
	if deepest > maxDepth || deepest*strings.Count(source, "\n") > maxNestedLines {
		return errTooComplex
	}
	return nil
}

// paragraphSize counts since the last empty line.
type paragraphSize struct{ bytes, lines, columns, marks int }

func (p *paragraphSize) add(line string) {
	if strings.Trim(line, " \t\n") == "" {
		*p = paragraphSize{}
		return
	}
	p.bytes += len(line)
	p.lines++
	p.columns = max(p.columns, strings.Count(line, "|"))
	for _, mark := range []string{"[", "*", "_", "<", "`"} {
		p.marks += strings.Count(line, mark)
	}
}

// containerMarks start quotes, list items and footnotes.
var containerMarks = regexp.MustCompile(`^(\s*(>|[-+*]\s|\d+[.)]\s|\[\^[^\]]*\]:))+`)

// depthOf returns the most containers that a line can start or lie within, if it starts any.
func depthOf(line string) int {
	marks := containerMarks.FindString(line)
	const tabWidth = 4
	// A list item takes two columns at least, and a quote one.
	return (len(marks) + (tabWidth-1)*strings.Count(marks, "\t") + strings.Count(marks, ">")) / 2
}
