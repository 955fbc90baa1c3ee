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
	firstGroup      = regexp.MustCompile(`^[1-9]\d{0,2}$`)
	leadingZero     = regexp.MustCompile(`[ ,]0`)
	label           = regexp.MustCompile(`^[Nn] ?[=:] ?`)
	rangeMark       = regexp.MustCompile(`\.\.\.?|[~…–]`)
	endsInOperator  = regexp.MustCompile(`(\.\.|[~…–^*×+=:-]|^[Nn])$`)
	startsOperator  = regexp.MustCompile(`^(\.\.|[~…–^*×]|[+=:-]$|[만억조]$)`)
)

type parser struct {
	words     scan.Scanner
	runs      []Run
	positions int
	numbers   int
	notes     []solver.Text
	// apartUntil ends the groups of three digits that are known to be several positions.
	apartUntil int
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
	for term.Text != "" && strings.Trim(term.Text, ",") == "" {
		term = p.words.Next()
	}
	if len(term.Text) <= 3 && p.joinSpacedNumber(&term) {
		return term
	}
	var joined strings.Builder
	joined.WriteString(term.Text)
	for last := term.Text; joined.Len() <= longestSpelling; {
		next := p.words.Peek()
		if next.Text == "" || !strings.HasPrefix(strings.TrimLeft(p.words.Rest(), " "), next.Text) {
			break
		}
		if continuesKorean(last, next.Text) {
			p.noteOneNumber(last+" "+next.Text, last+", "+next.Text)
		} else if !endsInOperator.MatchString(ending(last)) && !startsOperator.MatchString(next.Text) && !isSuffix(next.Text) {
			break
		}
		last = p.words.Next().Text
		joined.WriteString(last)
	}
	term.Text = joined.String()
	return term
}

// joinSpacedNumber joins "1 000 000". A group that starts with 0 is what shows
// that these are not several positions.
func (p *parser) joinSpacedNumber(term *scan.Word) bool {
	if term.Offset < p.apartUntil || !firstGroup.MatchString(term.Text) {
		return false
	}
	ahead, joined, isOne := p.words, []byte(term.Text), false
	for len(joined) <= longestSpelling && strings.HasPrefix(ahead.Rest(), " ") {
		next := ahead.Peek()
		if next.StartsLine || len(next.Text) != 3 || leadingDigits(next.Text) != 3 {
			break
		}
		joined = append(joined, ahead.Next().Text...)
		isOne = isOne || next.Text[0] == '0'
		p.apartUntil = next.Offset
	}
	if isOne {
		p.words, term.Text = ahead, string(joined)
	}
	return isOne
}

// items splits a term at its commas, unless they all mark thousands.
func (p *parser) items(term scan.Word) []string {
	text := strings.Trim(label.ReplaceAllString(term.Text, ""), ",")
	if text == "" {
		return nil
	}
	if !strings.Contains(text, ",") {
		return []string{text}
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
	ends := splitRange(item)
	if slices.Contains(ends, "") {
		return notANumber(item)
	}
	var values []*big.Int
	for _, end := range ends {
		value, numbers, fault := position(end)
		if fault != nil {
			return fault
		}
		p.numbers += numbers
		if p.numbers > MaxNumbers {
			return new(solver.Say("moo.error.arithmetic").With("found", solver.Clip(item, 40)).Num("limit", MaxNumbers))
		}
		values = append(values, value)
	}
	first, last := values[0], values[len(values)-1]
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

// splitRange returns a range's two ends, or a single position.
func splitRange(item string) []string {
	if strings.ContainsAny(item, ".~…–") {
		if ends := rangeMark.Split(item, 2); len(ends) == 2 {
			return ends
		}
	}
	if from, to, dashed := strings.Cut(item, "-"); dashed && isRange(from, to) {
		return []string{from, to}
	}
	return []string{item}
}

// isRange reports whether "from-to" is a range rather than a subtraction: one
// that would leave nothing, or between plain numbers, which nobody subtracts.
func isRange(from, to string) bool {
	first, _, fault := position(from)
	last, _, otherFault := position(to)
	return fault == nil && otherFault == nil && (first.Cmp(last) <= 0 || bareNumber.MatchString(from+to))
}
