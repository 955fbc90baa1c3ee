package review

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// MaxComments is how many one piece of code can have.
const MaxComments = 100

// Code is a solution as it was when it was first reviewed. Comments name its lines, so
// it stays the same whatever its author sends later.
type Code struct {
	ID    string
	Group study.Group
	Task  study.Task
	// Author shares the code, unless Hidden is set.
	Author         chat.UserID
	AuthorName     string
	Hidden         bool
	Language, Text string
	Judged         bool
	// Time and Memory are the most that a test took. Memory is 0 if they are not known.
	Time   time.Duration
	Memory int64
}

// Lines returns the code's lines, counted as a compiler counts them.
func (c Code) Lines() []string {
	return strings.Split(strings.TrimRight(strings.ReplaceAll(c.Text, "\r\n", "\n"), "\n"), "\n")
}

// Numbered returns the lines from first to last, each after its number.
func (c Code) Numbered(first, last int) string {
	var text strings.Builder
	width := len(strconv.Itoa(last))
	for i, line := range c.Lines()[first-1 : last] {
		text.WriteString(strings.TrimRight(fmt.Sprintf("%*d  %s", width, first+i, line), " ") + "\n")
	}
	return text.String()
}

// Comment is what one member wrote about some code at one time.
type Comment struct {
	// Number counts a piece of code's comments from 1.
	Number int
	// To is the author, or whoever is being answered.
	By, To         chat.UserID
	ByName, ToName string
	Text           string
}

// Note is a part of a comment. It is about the lines from First to Last, or if they are 0 about all the code.
type Note struct {
	First, Last int
	Text        string
}

// IsIn reports whether a note names lines, and code of some length has them.
func (n Note) IsIn(lines int) bool { return 1 <= n.First && n.First <= n.Last && n.Last <= lines }

const lineRange = `(\d{1,6})(?: ?[-~–] ?l?(\d{1,6}))?`

// A bare number needs its colon, so that a list or "2 loops would do" names no line.
var lineMark = regexp.MustCompile(`(?i)^\s*(?:[-*•] )?(?:` +
	`(?:lines? ?|l|#|줄 ?|라인 ?)` + lineRange + `(?:$|[\s:,.)])|` +
	lineRange + `(?: ?:(?:$|\D)| ?(?:번째|번|째)? ?(?:줄|행|라인)(?:$|[\s:,.]|에|의|은|이|을)))`)

// Notes splits a comment wherever a line of it starts by naming lines of code, as in
// "12: …", "L3-5 …" or "7번째 줄 …". Every word stays in some note.
func (c Comment) Notes() (notes []Note) {
	for line := range strings.Lines(c.Text) {
		match := lineMark.FindStringSubmatch(charset.Tidy(line))
		if match == nil && notes != nil {
			notes[len(notes)-1].Text += line
			continue
		}
		note := Note{Text: line}
		if match != nil {
			note.First, _ = strconv.Atoi(match[1] + match[3]) // one of the two is empty
			note.Last = note.First
			if last, err := strconv.Atoi(match[2] + match[4]); err == nil {
				note.Last = last
			}
		}
		notes = append(notes, note)
	}
	for i := range notes {
		notes[i].Text = strings.TrimSpace(notes[i].Text)
	}
	return notes
}
