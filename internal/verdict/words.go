package verdict

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"moobot/solver"
)

// WordRule compares outputs word by word, whatever stands between the words.
type WordRule struct {
	IgnoreCase, KeepSpaces bool
	// Tolerant numbers may be off by either tolerance.
	Tolerant           bool
	Absolute, Relative float64
}

// Mismatch is the first word at which an output is wrong. It is stored as JSON.
type Mismatch struct {
	// Line is in the output that was got, and Word counts within that line. Both start at 1.
	Line int `json:"line"`
	Word int `json:"word"`
	// Want is empty if the output goes on too long, and Got if it ends early.
	Want string `json:"want,omitempty"`
	Got  string `json:"got,omitempty"`
	// Tolerance is how far off a number could have been, if both words are numbers.
	Tolerance float64 `json:"tolerance,omitempty"`
	// Spacing is set if it is the white space before the word that differs.
	Spacing bool `json:"spacing,omitempty"`
}

// Compare returns nil if an output matches the answer.
func (r WordRule) Compare(answer, output string) *Mismatch {
	if answer == output {
		return nil
	}
	for rest := output; answer != "" || rest != ""; {
		wantGap, want := cutWord(answer)
		gotGap, got := cutWord(rest)
		at := len(output) - len(rest)
		if !r.same(want, got) {
			if got != "" {
				at += len(gotGap)
			}
			m := mismatchAfter(output[:at])
			m.Want, m.Got = clipToDifference(want, got)
			m.Tolerance = r.tolerance(want, got)
			return m
		}
		if r.KeepSpaces && wantGap != gotGap {
			m := mismatchAfter(output[:at])
			m.Spacing = true
			return m
		}
		answer = answer[len(wantGap)+len(want):]
		rest = rest[len(gotGap)+len(got):]
	}
	return nil
}

// mismatchAfter places a mismatch behind the part of an output that is right.
func mismatchAfter(right string) *Mismatch {
	m := &Mismatch{Line: 1 + strings.Count(right, "\n"), Word: 1}
	for range strings.FieldsFuncSeq(right[strings.LastIndexByte(right, '\n')+1:], isSpace) {
		m.Word++
	}
	return m
}

// clipToDifference shortens two words so that the place where they differ still shows.
func clipToDifference(a, b string) (string, string) {
	const length = 60
	same := 0
	for same < len(a) && same < len(b) && a[same] == b[same] {
		same++
	}
	if same > length/2 && max(len(a), len(b)) > length {
		a = "…" + a[same-length/4:]
		b = "…" + b[same-length/4:]
	}
	printable := func(word string) string {
		return strings.ReplaceAll(strings.ToValidUTF8(solver.Clip(word, length), "\ufffd"), "\x00", "\u2400")
	}
	return printable(a), printable(b)
}

// Text words a mismatch.
func (m Mismatch) Text() solver.Text {
	text := solver.Say("folder.word.differs")
	switch {
	case m.Spacing:
		text = solver.Say("folder.word.spacing")
	case m.Got == "":
		text = solver.Say("folder.word.missing")
	case m.Want == "":
		text = solver.Say("folder.word.extra")
	case m.Tolerance > 0:
		text = solver.Say("folder.word.off").With("tolerance", strconv.FormatFloat(m.Tolerance, 'g', 3, 64))
	}
	return text.Num("line", m.Line).Num("word", m.Word).With("want", m.Want).With("got", m.Got)
}

// cutWord returns a text's first word, which is empty at its end, and the white space before it.
func cutWord(text string) (gap, word string) {
	start := 0
	for start < len(text) && isSpace(rune(text[start])) {
		start++
	}
	end := start
	for end < len(text) && !isSpace(rune(text[end])) {
		end++
	}
	return text[:start], text[start:end]
}

func isSpace(c rune) bool { return c == ' ' || c >= '\t' && c <= '\r' }

func (r WordRule) same(want, got string) bool {
	if want == got || r.IgnoreCase && asciiLower(want) == asciiLower(got) {
		return true
	}
	if !r.Tolerant {
		return false
	}
	a, wantsNumber := parseDecimal(want)
	b, gotNumber := parseDecimal(got)
	return wantsNumber && gotNumber && math.Abs(a-b) <= r.toleranceAt(a)
}

func (r WordRule) toleranceAt(answer float64) float64 {
	return max(r.Absolute, r.Relative*math.Abs(answer))
}

// tolerance returns 0 unless both words are numbers.
func (r WordRule) tolerance(want, got string) float64 {
	answer, wantsNumber := parseDecimal(want)
	_, gotNumber := parseDecimal(got)
	if !wantsNumber || !gotNumber {
		return 0
	}
	return r.toleranceAt(answer)
}

// ParseFloat also takes hexadecimal, inf and nan, which are words here.
var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func parseDecimal(word string) (float64, bool) {
	if !decimal.MatchString(word) {
		return 0, false
	}
	number, err := strconv.ParseFloat(word, 64)
	return number, err == nil
}

func asciiLower(word string) string {
	return strings.Map(func(c rune) rune {
		if c >= 'A' && c <= 'Z' {
			return c - 'A' + 'a'
		}
		return c
	}, word)
}
