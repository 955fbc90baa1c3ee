package message

import (
	"errors"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/solver"
	"moobot/solver/internal/scan"
)

// Parse reads all groups. A fault is a [*solver.InputError].
func Parse(input string) ([]Group, error) {
	p, err := parse(input)
	if err != nil {
		return nil, err
	}
	var groups []Group
	for _, group := range p.groups() {
		group.Names = slices.Clone(group.Names)
		groups = append(groups, group)
	}
	return groups, nil
}

// parser reads word by word, as a judge's program would. Line breaks only serve
// to place a fault and to stand in for a missing count. What it keeps is smaller
// than the input, however large that is.
type parser struct {
	input string
	words scan.Scanner

	sizes       []uint16
	nameStarts  []uint32
	nameLengths []uint16
	marks       marks

	// What the notes report. Each word is the first of its kind.
	uncounted, oddSize, oddName, afterEnd scan.Word
	lowerCase, runTogether, closed        bool
}

func parse(input string) (*parser, error) {
	p := &parser{input: input, words: scan.New(input, gapsOf(input))}
	if uint64(len(input)) > math.MaxUint32 {
		return nil, errors.New("message: the input is longer than 4 GiB")
	}
	// Room that is never used costs nothing, but growing would copy the lists.
	lines := len(input) / len("A P P P P\n")
	p.nameStarts, p.nameLengths = make([]uint32, 0, lines), make([]uint16, 0, lines)
	for {
		first := p.words.Peek()
		children, err := p.readCount(first)
		if children == 0 {
			return p, err
		}
		if children < officialMinChildren || children > officialMaxChildren {
			keepFirst(&p.oddSize, first)
		}
		p.sizes = append(p.sizes, uint16(children))
		for seat := range children {
			if err := p.readPaper(first, seat, children); err != nil {
				return nil, err
			}
		}
	}
}

// groups yields each group with its number. It reuses the slice of names.
func (p *parser) groups() iter.Seq2[int, Group] {
	return func(yield func(int, Group) bool) {
		group, child := Group{marks: &p.marks}, 0
		for i, size := range p.sizes {
			group.Names = group.Names[:0]
			for range size {
				group.Names = append(group.Names, p.input[p.nameStarts[child]:][:p.nameLengths[child]])
				child++
			}
			if !yield(i+1, group) {
				return
			}
			group.firstMark += int(size) * int(size-1)
		}
	}
}

// readCount returns the size of the group that starts at first, or 0 if the
// input ends there.
func (p *parser) readCount(first scan.Word) (int, error) {
	children, isNumber := first.Number()
	switch {
	case first.Text == "" && len(p.sizes) == 0:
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
	case len(p.sizes) > 0 && p.uncounted.Text == "":
		// The other groups have counts, so this is one paper too many.
		return 0, p.words.Fault(name, solver.Say("message.error.extra_child").
			With("name", name.Shown()).Num("group", len(p.sizes)).Count(int(p.sizes[len(p.sizes)-1])))
	case children > MaxChildren:
		return 0, p.words.Fault(name,
			solver.Say("message.error.too_many").Num("found", children).Num("limit", MaxChildren))
	}
	keepFirst(&p.uncounted, name)
	return children, nil
}

func (p *parser) readPaper(groupStart scan.Word, seat, children int) error {
	name := p.words.Next()
	if !isOfficialName(name.Text) {
		if p.endsGroup(name) {
			return p.words.Fault(groupStart,
				solver.Say("message.error.missing_child").Num("group", len(p.sizes)).Count(children).Num("found", seat))
		}
		if err := p.checkName(name); err != nil {
			return err
		}
		keepFirst(&p.oddName, name)
	}
	p.nameStarts, p.nameLengths = append(p.nameStarts, uint32(name.Offset)), append(p.nameLengths, uint16(len(name.Text)))
	nasty, tidy := tidyMarks(p.words.Rest(), children-1)
	if !tidy {
		return p.readMarks(name, children)
	}
	p.marks.push(nasty, children-1)
	p.words.Skip(2 * (children - 1))
	return nil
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

func (p *parser) readMarks(name scan.Word, children int) error {
	expected := children - 1
	wrongLength := func(found int) error {
		return p.words.Fault(name, solver.Say("message.error.paper_length").
			With("name", name.Shown()).Count(found).Num("expected", expected).Num("children", children))
	}
	for filled := 0; filled < expected; {
		before := p.words
		word := p.words.Next()
		usable := isMarks(word.Text) && (len(word.Text) == 1 || filled == 0 && len(word.Text) == expected)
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
			p.lowerCase = p.lowerCase || mark >= 'a'
			p.marks.push(uint64(mark>>1&1), 1) // a bit that N and n have, and P and p lack
			filled++
		}
	}
	// More marks on the line, but too few to be another child's whole paper.
	if following := p.words.Peek(); !following.StartsLine && len(following.Text) == 1 && isMarks(following.Text) {
		if extra := p.words.LineWords(children); extra < children {
			return wrongLength(expected + extra)
		}
	}
	return nil
}

func (p *parser) notes() []solver.Text {
	var notes []solver.Text
	if len(p.sizes) == 0 {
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

var isMark = [256]bool{'P': true, 'N': true, 'p': true, 'n': true}

// isMarks reports whether a word is one mark, or several run together.
func isMarks(word string) bool {
	for _, b := range []byte(word) {
		if !isMark[b] {
			return false
		}
	}
	return word != ""
}
