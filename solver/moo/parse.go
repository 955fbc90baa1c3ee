package moo

import (
	"iter"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"moobot/solver"
	"moobot/solver/internal/scan"
)

// Run is a position, or a range of positions in a row.
type Run struct {
	First  *big.Int
	Length int
}

// Positions yields the run's positions in order.
func (r Run) Positions() iter.Seq[*big.Int] {
	return func(yield func(*big.Int) bool) {
		for i := range r.Length {
			if !yield(r.at(i)) {
				return
			}
		}
	}
}

func (r Run) at(i int) *big.Int { return new(big.Int).Add(r.First, big.NewInt(int64(i))) }
func (r Run) last() *big.Int    { return r.at(r.Length - 1) }

// Parse reads positions and ranges, such as "13", "10^9 10억" or "1..40". A
// fault is a [*solver.InputError].
func Parse(input string) ([]Run, error) {
	runs, _, err := parse(input)
	return runs, err
}

var (
	gaps = scan.NewGaps(`;"[]`)

	thousands       = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
	digitsAndCommas = regexp.MustCompile(`\d+(,\d+)+`)
	spacedNumber    = regexp.MustCompile(`^[1-9]\d{0,2}( \d{3})+$`)
	leadingZero     = regexp.MustCompile(`[ ,]0`)
	threeDigits     = regexp.MustCompile(`^\d{3}$`)
	label           = regexp.MustCompile(`^[Nn] ?[=:] ?`)
	rangeMark       = regexp.MustCompile(`\.\.\.?|[~…–]`)
	endsInOperator  = regexp.MustCompile(`(\.\.|[~…–^*×+=:-]|^[Nn])$`)
	startsOperator  = regexp.MustCompile(`^(\.\.|[~…–^*×]|[+=:-]$|[만억조]$)`)
)

type parser struct {
	words     scan.Scanner
	runs      []Run
	positions int
	notes     []solver.Text
}

func parse(input string) ([]Run, []solver.Text, error) {
	p := parser{words: scan.New(input, gaps)}
	for term := p.nextTerm(); term.Text != ""; term = p.nextTerm() {
		for _, item := range p.items(term) {
			if fault := p.add(item); fault != nil {
				return nil, nil, p.words.Fault(term, *fault)
			}
		}
	}
	if len(p.runs) == 0 {
		return nil, nil, p.words.Fault(scan.Word{}, solver.Say("moo.error.empty"))
	}
	if slices.ContainsFunc(p.runs, func(r Run) bool { return r.last().Cmp(big.NewInt(officialMax)) > 0 }) {
		p.notes = append(p.notes, solver.Say("moo.note.large"))
	}
	return p.runs, p.notes, nil
}

// nextTerm returns the next word, joined with those that continue it, as in
// "10 ^ 9", "1 .. 40", "1 000 000" and "1억 2천만".
func (p *parser) nextTerm() scan.Word {
	term := p.words.Next()
	if len(term.Text) <= 3 && p.joinSpacedNumber(&term) {
		return term
	}
	for last := term.Text; len(term.Text) <= longestSpelling; {
		next := p.words.Peek()
		if next.Text == "" || !strings.HasPrefix(strings.TrimLeft(p.words.Rest(), " "), next.Text) {
			break
		}
		if continuesKorean(last, next.Text) {
			p.noteOneNumber(last+" "+next.Text, last+", "+next.Text)
		} else if !endsInOperator.MatchString(last) && !startsOperator.MatchString(next.Text) && !isSuffix(next.Text) {
			break
		}
		last = p.words.Next().Text
		term.Text += last
	}
	return term
}

// joinSpacedNumber joins "1 000 000". A group that starts with 0 is what shows
// that these are not several positions.
func (p *parser) joinSpacedNumber(term *scan.Word) bool {
	ahead, spelled := p.words, term.Text
	for len(spelled) <= longestSpelling && strings.HasPrefix(ahead.Rest(), " ") {
		if next := ahead.Peek(); next.StartsLine || !threeDigits.MatchString(next.Text) {
			break
		}
		spelled += " " + ahead.Next().Text
	}
	if !spacedNumber.MatchString(spelled) || !leadingZero.MatchString(spelled) {
		return false
	}
	p.words, term.Text = ahead, strings.ReplaceAll(spelled, " ", "")
	return true
}

// items splits a term at its commas, unless they all mark thousands.
func (p *parser) items(term scan.Word) []string {
	text := strings.Trim(label.ReplaceAllString(term.Text, ""), ",")
	if text == "" {
		return nil
	}
	if thousands.MatchString(text) && !leadingZero.MatchString(text) {
		p.noteOneNumber(text, strings.ReplaceAll(text, ",", " "))
	}
	withoutThousands := digitsAndCommas.ReplaceAllStringFunc(scan.Head(text), func(digits string) string {
		return thousands.ReplaceAllString(digits, "")
	})
	if strings.Contains(withoutThousands, ",") {
		return strings.SplitN(text, ",", MaxPositions+2)
	}
	return []string{text}
}

// noteOneNumber offers the other reading of something that could also be
// several positions. Once is enough.
func (p *parser) noteOneNumber(found, apart string) {
	if len(p.notes) == 0 {
		p.notes = append(p.notes, solver.Say("moo.note.one_number").
			With("found", solver.Clip(found, 40)).With("apart", solver.Clip(apart, 40)))
	}
}

func (p *parser) add(item string) *solver.Text {
	ends := rangeMark.Split(item, 2)
	if from, to, _ := strings.Cut(item, "-"); len(ends) == 1 && isRange(from, to) {
		ends = []string{from, to}
	}
	if slices.Contains(ends, "") {
		return notANumber(item)
	}
	first, fault := position(ends[0])
	if fault != nil {
		return fault
	}
	last, fault := position(ends[len(ends)-1])
	if fault != nil {
		return fault
	}
	beyond := new(big.Int).Sub(last, first)
	switch {
	case beyond.Sign() < 0:
		return new(solver.Say("moo.error.backwards").With("found", solver.Clip(item, 40)))
	case beyond.Cmp(big.NewInt(int64(MaxPositions-p.positions))) >= 0:
		return new(solver.Say("moo.error.too_many").With("found", solver.Clip(item, 40)).Num("limit", MaxPositions))
	}
	run := Run{First: first, Length: int(beyond.Int64()) + 1}
	p.runs = append(p.runs, run)
	p.positions += run.Length
	return nil
}

// isRange reports whether "from-to" is a range rather than a subtraction: one
// that would leave nothing, or between plain numbers, which nobody subtracts.
func isRange(from, to string) bool {
	first, fault := position(from)
	last, otherFault := position(to)
	return fault == nil && otherFault == nil && (first.Cmp(last) <= 0 || bareNumber.MatchString(from+to))
}
