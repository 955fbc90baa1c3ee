package shell

import (
	"regexp"
	"slices"

	"moobot/solver"
	"moobot/solver/internal/scan"
)

// A swap is the same either way round, so its cups need not be told apart.
var cupHeader = regexp.MustCompile(`(?i)^((cup|shell|swap|컵|교환)[ _]?[ab12]|[abxy]|from|to|first|second|left|right)$`)

var columns = []solver.Column{
	{Name: "a", Header: cupHeader},
	{Name: "b", Header: cupHeader},
	{Name: "g", Header: regexp.MustCompile(`(?i)^([gcz]|guess(ed)?([ _]?(cup|shell))?|pick|choice|추측|예측|선택)$`)},
}

// tally counts the words at the start of a text.
type tally struct{ words, numbers, cups, lines int }

func tallyOf(text string) tally {
	var t tally
	words := scan.New(scan.Head(text), gaps)
	for word := range words.Words() {
		t.words++
		if word.StartsLine {
			t.lines++
		}
		if n, isNumber := word.Number(); isNumber {
			t.numbers++
			if n >= 1 && n <= Cups {
				t.cups++
			}
		}
	}
	return t
}

func isInputLine(line string) bool {
	t := tallyOf(line)
	words := scan.New(line, gaps)
	_, startsWithNumber := words.Next().Number()
	return 2*t.numbers > t.words || startsWithNumber && t.words <= wordsPerSwap
}

func isOutputLine(line string) bool {
	t := tallyOf(line)
	return t.words == 1 && t.numbers == 1
}

// cutOutput goes by the count, or without one takes a last word that is left over.
func cutOutput(text string) (input, output string) {
	p := parser{words: scan.New(text, gaps)}
	if p.readCount() != nil {
		return text, ""
	}
	end := wordsPerSwap * p.promised
	if p.count.Text == "" {
		total := 0
		for range p.words.Words() {
			total++
		}
		end = total - total%wordsPerSwap
	}
	for word := range p.words.Words() {
		if end == 0 {
			return text[:word.Offset], text[word.Offset:]
		}
		end--
	}
	return text, ""
}

// likeness is never Distinct: many problems take rows of three small numbers.
func likeness(input string) solver.Likeness {
	t := tallyOf(input)
	if t.words < wordsPerSwap || 3*t.cups < 2*(t.words-1) || t.cups < 2 {
		return solver.Unlike
	}
	game, err := Parse(input)
	words := scan.New(input, gaps)
	onFirstLine := words.LineWords(wordsPerSwap*MaxSwaps + 1)
	switch {
	case err != nil, slices.ContainsFunc(game, Swap.isIdle):
		return solver.Possible
	case onFirstLine == 1 && t.lines > 1 && t.words <= wordsPerSwap*t.lines && t.words > t.lines:
		return solver.Whole
	case onFirstLine == 1+wordsPerSwap*len(game) && len(game) > 1:
		return solver.Whole
	}
	return solver.Possible
}
