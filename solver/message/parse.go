package message

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/solver"
	"moobot/solver/internal/scan"
)

// Parse reads all groups. A fault is a [*solver.InputError].
func Parse(input string) ([]Group, error) {
	var groups []Group
	p := newParser(input)
	for p.next() {
		groups = append(groups, Group{slices.Clone(p.group.Names), slices.Clone(p.group.Nasty)})
	}
	if p.err != nil {
		return nil, p.err
	}
	return groups, nil
}

// parser reads one group at a time, word by word as a judge's program would.
// Line breaks only serve to place a fault and to stand in for a missing count.
type parser struct {
	words  scan.Scanner
	group  Group // reused by each call of next
	groups int
	err    error

	// What the notes report. Each word is the first of its kind.
	uncounted, oddSize, oddName, afterEnd scan.Word
	lowerCase, runTogether, closed        bool
}

func newParser(input string) *parser {
	return &parser{words: scan.New(input, gapsOf(input))}
}

// next reads a group, and reports false at the end or at a fault.
func (p *parser) next() bool {
	var children int
	first := p.words.Peek()
	if children, p.err = p.readCount(first); children == 0 {
		return false
	}
	if children < officialMinChildren || children > officialMaxChildren {
		keepFirst(&p.oddSize, first)
	}
	p.groups++
	p.group.Names = p.group.Names[:0]
	marks := children * (children - 1)
	p.group.Nasty = slices.Grow(p.group.Nasty[:0], marks)[:marks]
	for seat := range children {
		paper := p.group.Nasty[seat*(children-1):][:children-1]
		if p.err = p.readPaper(first, paper); p.err != nil {
			return false
		}
	}
	return true
}

// readCount returns the size of the group that starts at first, or 0 if the
// input ends there.
func (p *parser) readCount(first scan.Word) (int, error) {
	children, isNumber := first.Number()
	switch {
	case first.Text == "" && p.groups == 0:
		return 0, p.words.Fault(first, solver.Say("message.error.empty"))
	case first.Text == "":
		return 0, nil
	case !isNumber:
		return p.inferCount(first)
	case children > MaxChildren:
		return 0, p.words.Fault(first,
			solver.Say("message.error.too_many").With("found", first.Shown()).Num("limit", MaxChildren))
	}
	p.words.Next()
	if children == 0 {
		p.closed, p.afterEnd = true, p.words.Peek()
	}
	return children, nil
}

// inferCount sizes a group that has no count by its first paper.
func (p *parser) inferCount(name scan.Word) (int, error) {
	ahead := p.words
	ahead.Next()
	children := 1
	for word := range ahead.Words() {
		if word.StartsLine || !isMarks(word.Text) || children > 1 && len(word.Text) > 1 {
			break
		}
		children += len(word.Text)
	}
	switch {
	case children == 1:
		return 0, p.words.Fault(name, solver.Say("message.error.count").With("found", name.Shown()))
	case p.groups > 0 && p.uncounted.Text == "":
		// The other groups have counts, so this is one paper too many.
		return 0, p.words.Fault(name, solver.Say("message.error.extra_child").
			With("name", name.Shown()).Num("group", p.groups).Count(len(p.group.Names)))
	case children > MaxChildren:
		return 0, p.words.Fault(name,
			solver.Say("message.error.too_many").Num("found", children).Num("limit", MaxChildren))
	}
	keepFirst(&p.uncounted, name)
	return children, nil
}

func (p *parser) readPaper(groupStart scan.Word, paper []bool) error {
	name := p.words.Next()
	if !isOfficialName(name.Text) {
		if p.endsGroup(name) {
			return p.words.Fault(groupStart, solver.Say("message.error.missing_child").
				Num("group", p.groups).Count(len(paper)+1).Num("found", len(p.group.Names)))
		}
		if err := p.checkName(name); err != nil {
			return err
		}
		keepFirst(&p.oddName, name)
	}
	p.group.Names = append(p.group.Names, name.Text)
	if p.readTidyMarks(paper) {
		return nil
	}
	return p.readMarks(name, paper)
}

// endsGroup tells the next count, or the end, from a child named by a number.
func (p *parser) endsGroup(word scan.Word) bool {
	if _, isNumber := word.Number(); !isNumber {
		return word.Text == ""
	}
	following := p.words.Peek()
	return following.StartsLine || !isMarks(following.Text)
}

func (p *parser) checkName(name scan.Word) error {
	if letters := utf8.RuneCountInString(name.Text); letters > MaxNameLetters {
		return p.words.Fault(name, solver.Say("message.error.long_name").
			With("name", name.Shown()).Num("found", letters).Num("limit", MaxNameLetters))
	}
	if !utf8.ValidString(name.Text) || strings.ContainsFunc(name.Text, unicode.IsControl) {
		return p.words.Fault(name, solver.Say("message.error.control").With("name", name.Shown()))
	}
	return nil
}

// readTidyMarks is the fast path, for marks spelled as the statement spells
// them and followed by the line's end. Otherwise it leaves them to readMarks.
func (p *parser) readTidyMarks(paper []bool) bool {
	rest, size := p.words.Rest(), 2*len(paper)
	if len(rest) <= size || rest[size] != '\n' && rest[size] != '\r' {
		return false
	}
	for i := range paper {
		gap, mark := rest[2*i], rest[2*i+1]
		if gap != ' ' || !isCapitalMark[mark] {
			return false
		}
		paper[i] = mark == 'N'
	}
	p.words.Skip(size)
	return true
}

// isCapitalMark is a table because comparing with P and then N is a branch
// that the processor cannot predict.
var isCapitalMark = [256]bool{'P': true, 'N': true}

func (p *parser) readMarks(name scan.Word, paper []bool) error {
	children := len(paper) + 1
	wrongLength := func(found int) error {
		return p.words.Fault(name, solver.Say("message.error.paper_length").
			With("name", name.Shown()).Count(found).Num("expected", len(paper)).Num("children", children))
	}
	for filled := 0; filled < len(paper); {
		before := p.words
		word := p.words.Next()
		usable := isMarks(word.Text) && (len(word.Text) == 1 || filled == 0 && len(word.Text) == len(paper))
		switch {
		// A paper may wrap, but a whole line is the paper of a child called N or P.
		case word.Text == "", word.StartsLine && (!usable || before.LineWords(children+1) == children):
			return wrongLength(filled)
		case !usable:
			return p.words.Fault(word,
				solver.Say("message.error.mark").With("found", word.Shown()).With("name", name.Shown()))
		}
		p.runTogether = p.runTogether || len(word.Text) > 1
		for _, mark := range []byte(word.Text) {
			p.lowerCase = p.lowerCase || !isCapitalMark[mark]
			paper[filled] = mark == 'N' || mark == 'n'
			filled++
		}
	}
	// More marks on the line, but too few to be another child's whole paper.
	if following := p.words.Peek(); !following.StartsLine && len(following.Text) == 1 && isMarks(following.Text) {
		if extra := p.words.LineWords(children); extra < children {
			return wrongLength(len(paper) + extra)
		}
	}
	return nil
}

func (p *parser) notes() []solver.Text {
	var notes []solver.Text
	if p.groups == 0 {
		notes = append(notes, solver.Say("message.note.no_groups"))
	}
	if p.uncounted.Text != "" {
		notes = append(notes, solver.Say("message.note.no_count"))
	}
	if !p.closed {
		notes = append(notes, solver.Say("message.note.no_zero"))
	}
	if p.afterEnd.Text != "" {
		notes = append(notes, solver.Say("message.note.after_zero").
			With("found", p.afterEnd.Shown()).Num("line", p.words.Line(p.afterEnd)))
	}
	if p.lowerCase {
		notes = append(notes, solver.Say("message.note.lower_case"))
	}
	if p.runTogether {
		notes = append(notes, solver.Say("message.note.run_together"))
	}
	if p.oddSize.Text != "" {
		notes = append(notes, solver.Say("message.note.size").Num("line", p.words.Line(p.oddSize)))
	}
	if p.oddName.Text != "" {
		notes = append(notes, solver.Say("message.note.name").With("name", p.oddName.Shown()))
	}
	return notes
}

func keepFirst(kept *scan.Word, word scan.Word) {
	if kept.Text == "" {
		*kept = word
	}
}

func isOfficialName(name string) bool {
	for _, b := range []byte(name) {
		if lower := b | 0x20; lower < 'a' || lower > 'z' {
			return false
		}
	}
	return name != "" && len(name) <= officialNameLetters
}

// isMarks reports whether a word is one mark, or several run together.
func isMarks(word string) bool {
	for _, b := range []byte(word) {
		if !isCapitalMark[b&^0x20] {
			return false
		}
	}
	return word != ""
}
