package verdict

import (
	"iter"
	"strings"

	"moobot/solver"
)

// Kind is the most important way in which two outputs differ.
type Kind int

// The kinds, from a match to a wrong answer.
const (
	// Same outputs differ at most in white space at the ends of lines and of
	// the text, which judges ignore.
	Same Kind = iota
	// MissingBlankLine, ExtraBlankLine, LineBreaks and Spaces are outputs with
	// the right words and other white space between them.
	MissingBlankLine
	ExtraBlankLine
	LineBreaks
	Spaces
	// Case is a word with the right letters in another case.
	Case
	// Word is a wrong word.
	Word
	// TooShort outputs end early, and TooLong ones go on.
	TooShort
	TooLong
)

// Difference is the first place where two outputs differ.
type Difference struct {
	Kind Kind
	// Line is the place in the output that was got.
	Line int
	// Want and Got are the lines there, shortened for a message.
	Want, Got string
}

// SameWords reports whether only white space, or nothing, differs.
func (d Difference) SameWords() bool { return d.Kind <= Spaces }

// Compare compares an output with the expected one. A wrong word outranks wrong
// spacing, even if it comes later.
func Compare(want, got string) Difference {
	nextWanted, stop := iter.Pull(words(want))
	defer stop()
	var spacing Difference
	line := 1
	for g := range words(got) {
		w, more := nextWanted()
		line = g.line
		var kind Kind
		switch {
		case !more:
			kind = TooLong
		case w.text == g.text:
			kind = compareGaps(w, g)
		case strings.EqualFold(w.text, g.text):
			kind = Case
		default:
			kind = Word
		}
		if kind == Same || kind <= Spaces && spacing.Kind != Same {
			continue
		}
		spacing = Difference{Kind: kind, Line: line, Want: w.excerpt(), Got: g.excerpt()}
		if !spacing.SameWords() {
			return spacing
		}
	}
	if w, more := nextWanted(); more {
		return Difference{Kind: TooShort, Line: line, Want: w.excerpt()}
	}
	return spacing
}

func compareGaps(want, got word) Kind {
	switch {
	case want.breaks == got.breaks && want.gap == got.gap:
		return Same
	case want.breaks == got.breaks:
		return Spaces
	case got.breaks > want.breaks && (want.breaks > 0 || want.line == 1 && want.column == 0):
		return ExtraBlankLine
	case got.breaks < want.breaks && got.breaks > 0:
		return MissingBlankLine
	}
	return LineBreaks
}

type word struct {
	text string
	// breaks counts the line ends before the word, and gap is the white space
	// between the last of them and the word.
	breaks       int
	gap          string
	line, column int
	source       string
}

func (w word) excerpt() string {
	const length = 100
	if w.column > length/2 && len(w.source) > length {
		return "…" + solver.Clip(w.source[w.column:], length)
	}
	return solver.Clip(w.source, length)
}

func words(text string) iter.Seq[word] {
	const blanks = " \t\r\n"
	return func(yield func(word) bool) {
		var w word
		for line := range strings.Lines(text) {
			w.line++
			w.source = strings.TrimRight(line, blanks)
			for rest := w.source; rest != ""; w.breaks = 0 {
				start := strings.TrimLeft(rest, blanks)
				w.gap, w.column, w.text = rest[:len(rest)-len(start)], len(w.source)-len(start), start
				if end := strings.IndexAny(start, blanks); end >= 0 {
					w.text = start[:end]
				}
				if !yield(w) {
					return
				}
				rest = start[len(w.text):]
			}
			w.breaks++
		}
	}
}
