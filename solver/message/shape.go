package message

import (
	"regexp"
	"strings"

	"moobot/solver"
	"moobot/solver/internal/scan"
)

var (
	spaces     = scan.NewGaps("")
	cellGaps   = scan.NewGaps(`,;|"`)
	markInCell = regexp.MustCompile(`(?m)[,;|] *"?[PNpn]"? *[,;|]|[,;|]"?[PNpn]"?\r?$`)
)

var tableColumns = []solver.Column{
	{Name: "name", Header: regexp.MustCompile(`(?i)^(name|child|owner|이름|아이|학생)$`)},
	{Name: "1, 2, …", Header: regexp.MustCompile(`\d`), Repeats: true},
}

// gapsOf lets punctuation separate words only in a table, so that anywhere
// else it can be part of a name.
func gapsOf(input string) *scan.Gaps {
	if head := scan.Head(input); strings.ContainsAny(head, ",;|") && markInCell.MatchString(head) {
		return cellGaps
	}
	return spaces
}

func isInputLine(line string) bool {
	line = scan.Head(line)
	words := scan.New(line, gapsOf(line))
	if _, isNumber := words.Next().Number(); isNumber && words.LineWords(1) == 0 {
		return true
	}
	marks, others := 0, 0
	for word := range words.Words() {
		if isMarks(word.Text) {
			marks += len(word.Text)
		} else {
			others++
		}
	}
	return marks > 0 && marks >= others
}

func isOutputLine(line string) bool {
	line = strings.ToLower(strings.TrimSpace(line))
	return strings.HasPrefix(line, "group") || strings.Contains(line, "was nasty")
}

var outputStart = regexp.MustCompile(`(?i)\sgroup\s*\d`)

func cutOutput(text string) (input, output string) {
	if p, err := parse(text); err == nil && p.afterEnd.Text != "" {
		return text[:p.afterEnd.Offset], text[p.afterEnd.Offset:]
	}
	if at := outputStart.FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[0]+1:]
	}
	return text, ""
}

// likeness looks for papers: a name followed by marks. Three of them occur nowhere
// else under a count, or in a text that is valid without one.
func likeness(input string) solver.Likeness {
	words := scan.New(scan.Head(input), gapsOf(input))
	_, counted := words.Peek().Number()
	papers, marks, others, run := 0, 0, 0, 0
	named := false // a grid of nothing but N could be any problem's input
	for word := range words.Words() {
		if word.StartsLine || !isMarks(word.Text) {
			_, isNumber := word.Number()
			named = named || !isNumber && !isMarks(word.Text)
			others++
			run = 0
			continue
		}
		marks += len(word.Text)
		if run < 2 && run+len(word.Text) >= 2 {
			papers++
		}
		run += len(word.Text)
	}
	switch {
	case named && counted && papers >= 3 && marks >= others, named && (counted && marks >= 2 || papers >= 3) && isWhole(input):
		return solver.Distinct
	case marks >= 2 && 2*marks >= others:
		return solver.Possible
	}
	return solver.Unlike
}

func isWhole(input string) bool {
	p, err := parse(input)
	return err == nil && len(p.sizes) > 0 && p.afterEnd.Text == ""
}
