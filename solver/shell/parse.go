package shell

import (
	"slices"

	"moobot/solver"
	"moobot/solver/internal/scan"
)

// Tables and array literals put these between the numbers.
var gaps = scan.NewGaps(`,;|"()[]/`)

const wordsPerSwap = 3

// Parse reads a game. A fault is a [*solver.InputError].
func Parse(input string) (Game, error) {
	game, _, err := parse(input)
	return game, err
}

type parser struct {
	words scan.Scanner
	// count is the word that gives the number of swaps. It is empty if the
	// input starts with a swap.
	count    scan.Word
	promised int
	// lined is set when each swap has its own line, which shows where one is
	// too short or too long.
	lined bool
}

func parse(input string) (Game, []solver.Text, error) {
	p := parser{words: scan.New(input, gaps)}
	if err := p.readCount(); err != nil {
		return nil, nil, err
	}
	game, err := p.readSwaps()
	if err != nil {
		return nil, nil, err
	}
	var notes []solver.Text
	if p.count.Text == "" {
		notes = append(notes, solver.Say("shell.note.no_count").Count(len(game)))
	}
	if len(game) > officialMaxSwaps {
		notes = append(notes, solver.Say("shell.note.long"))
	}
	if i := slices.IndexFunc(game, Swap.isIdle); i >= 0 {
		notes = append(notes, solver.Say("shell.note.same_cup").Num("swap", i+1))
	}
	return game, notes, nil
}

func (s Swap) isIdle() bool { return s.A == s.B }

func (p *parser) readCount() error {
	first := p.words.Peek()
	if first.Text == "" {
		return p.words.Fault(first, solver.Say("shell.error.empty"))
	}
	promised, isNumber := first.Number()
	// Without a count the first line is whole swaps. On one long line that is
	// also how a count with a missing number looks, which only a cup can be
	// mistaken for.
	onLine := p.words.LineWords(wordsPerSwap*MaxSwaps + 2)
	if onLine == wordsPerSwap || onLine%wordsPerSwap == 0 && promised <= Cups && promised != onLine/wordsPerSwap {
		p.lined = onLine == wordsPerSwap
		return nil
	}
	switch {
	case !isNumber || promised == 0:
		return p.words.Fault(first, solver.Say("shell.error.count").With("found", first.Shown()))
	case promised > MaxSwaps:
		return p.words.Fault(first,
			solver.Say("shell.error.too_many").With("found", first.Shown()).Num("limit", MaxSwaps))
	}
	p.count, p.promised = p.words.Next(), promised
	p.lined = onLine == 1 && isLined(p.words, promised)
	return nil
}

// isLined reports whether the swaps have about a line each, rather than sharing
// lines or having one for each number.
func isLined(words scan.Scanner, swaps int) bool {
	lines, total := 0, 0
	for word := range words.Words() {
		total++
		if word.StartsLine {
			lines++
		}
	}
	return lines == swaps || total > lines && total < 2*wordsPerSwap*lines
}

func (p *parser) readSwaps() (Game, error) {
	var game Game
	for first := p.words.Peek(); first.Text != ""; first = p.words.Peek() {
		switch {
		case p.count.Text != "" && len(game) == p.promised:
			return nil, p.words.Fault(first,
				solver.Say("shell.error.extra").Count(p.promised).With("found", first.Shown()))
		case len(game) == MaxSwaps:
			return nil, p.words.Fault(first,
				solver.Say("shell.error.too_many").Num("found", MaxSwaps+1).Num("limit", MaxSwaps))
		}
		swap, err := p.readSwap(first)
		if err != nil {
			return nil, err
		}
		game = append(game, swap)
	}
	if len(game) < p.promised {
		return nil, p.words.Fault(p.count, solver.Say("shell.error.missing").Count(p.promised).Num("found", len(game)))
	}
	return game, nil
}

func (p *parser) readSwap(first scan.Word) (Swap, error) {
	wrongLength := func(found int) error {
		return p.words.Fault(first, solver.Say("shell.error.swap_length").Num("found", found))
	}
	if p.lined {
		if found := p.words.LineWords(MaxSwaps); found != wordsPerSwap {
			return Swap{}, wrongLength(found)
		}
	}
	var cups [wordsPerSwap]uint8
	for i := range cups {
		word := p.words.Next()
		if word.Text == "" {
			return Swap{}, wrongLength(i)
		}
		cup, _ := word.Number()
		if cup < 1 || cup > Cups {
			return Swap{}, p.words.Fault(word, solver.Say("shell.error.cup").With("found", word.Shown()))
		}
		cups[i] = uint8(cup)
	}
	return Swap{A: cups[0], B: cups[1], Guess: cups[2]}, nil
}
