// Package scan splits an input into words without copying it, and turns a
// word's place into an error that names its line.
package scan

import (
	"iter"
	"math"
	"strings"
	"unicode/utf8"

	"moobot/solver"
)

// Gaps is the set of bytes that separate words.
type Gaps [256]bool

// NewGaps returns white space and the given ASCII punctuation.
func NewGaps(punctuation string) *Gaps {
	var gaps Gaps
	for _, b := range []byte(" \t\r\n\v\f" + punctuation) {
		gaps[b] = true
	}
	return &gaps
}

// Word is a run of bytes between gaps. Its Text is empty at the input's end.
type Word struct {
	Text   string
	Offset int
	// StartsLine is set for the first word on a line.
	StartsLine bool
}

// Shown returns the word at a length fit for a message.
func (w Word) Shown() string { return solver.Clip(w.Text, 40) }

// Number returns the word's value if it is all digits, or all digits and a
// spreadsheet's ".0". A value too large for an int32 becomes the largest one,
// which every limit refuses.
func (w Word) Number() (n int, ok bool) {
	digits := strings.TrimSuffix(w.Text, ".0")
	var value int64
	for _, b := range []byte(digits) {
		if b < '0' || b > '9' {
			return 0, false
		}
		value = min(value*10+int64(b-'0'), math.MaxInt32)
	}
	return int(value), digits != ""
}

// Scanner reads words in order. A copy of it reads ahead without moving it.
type Scanner struct {
	text string
	pos  int
	gaps *Gaps
}

// New returns a scanner at the start of text.
func New(text string, gaps *Gaps) Scanner { return Scanner{text: text, gaps: gaps} }

// Next returns the next word.
func (s *Scanner) Next() Word {
	text, start := s.text, s.pos
	startsLine := start == 0
	for start < len(text) && s.gaps[text[start]] {
		startsLine = startsLine || text[start] == '\n'
		start++
	}
	end := start
	for end < len(text) && !s.gaps[text[end]] {
		end++
	}
	s.pos = end
	return Word{Text: text[start:end], Offset: start, StartsLine: startsLine}
}

// Peek returns the next word without moving past it.
func (s *Scanner) Peek() Word {
	ahead := *s
	return ahead.Next()
}

// Rest returns the text that has not been read.
func (s *Scanner) Rest() string { return s.text[s.pos:] }

// Skip moves past the first n bytes of Rest.
func (s *Scanner) Skip(n int) { s.pos += n }

// Words yields the words that remain, without moving past them.
func (s *Scanner) Words() iter.Seq[Word] {
	return func(yield func(Word) bool) {
		ahead := *s
		for word := ahead.Next(); word.Text != "" && yield(word); {
			word = ahead.Next()
		}
	}
}

// LineWords counts the next word and those after it on the same line, and
// stops counting at limit.
func (s *Scanner) LineWords(limit int) int {
	count := 0
	for word := range s.Words() {
		if count == limit || count > 0 && word.StartsLine {
			break
		}
		count++
	}
	return count
}

// Line returns the number of the line that holds a word. It costs a pass over
// the text, which keeps counting out of the loop that reads valid input.
func (s *Scanner) Line(at Word) int { return 1 + strings.Count(s.text[:at.Offset], "\n") }

// Fault returns an error that points at a word, or at the last line if the
// word is the input's end.
func (s *Scanner) Fault(at Word, reason solver.Text) error {
	if at.Text == "" {
		at.Offset = len(strings.TrimRight(s.text, " \t\r\n"))
	}
	return &solver.InputError{Line: s.Line(at), Excerpt: s.excerpt(at.Offset), Reason: reason}
}

func (s *Scanner) excerpt(offset int) string {
	const lead, length = 60, 120
	start := strings.LastIndexByte(s.text[:offset], '\n') + 1
	prefix := ""
	if offset-start > length-10 {
		for start, prefix = offset-lead, "…"; start < offset && !utf8.RuneStart(s.text[start]); {
			start++
		}
	}
	line, _, _ := strings.Cut(s.text[start:], "\n")
	return prefix + solver.Clip(strings.TrimSpace(line), length)
}

// Head returns the start of a text: enough to tell what kind of text it is.
func Head(text string) string { return text[:min(len(text), 16<<10)] }
