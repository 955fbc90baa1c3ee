// Package shell solves Shell Game: a pebble hides under one of three cups that
// keep being swapped, and the guesses are scored for the best starting cup.
package shell

import (
	"embed"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"time"

	"moobot/solver"
)

// Cups is how many cups there are. They are numbered from 1.
const Cups = 3

// MaxSwaps is the most that Parse accepts.
const MaxSwaps = 1_000_000

const officialMaxSwaps = 100

var (
	//go:embed texts
	texts embed.FS
	//go:embed solutions/solution.cpp
	inCPP string
	//go:embed solutions/solution.py
	inPython string
)

const sample = "3\n1 2 1\n3 2 1\n1 3 1\n"

var inProgram = regexp.MustCompile(`(?i)shell\.(in|out)\b|shell ?game|pebble|야바위|17027`)

// Problem returns the problem for a catalogue.
func Problem() *solver.Problem {
	return &solver.Problem{
		ID:        "shell",
		Aliases:   []string{"17027", "야바위", "shellgame"},
		Sample:    sample,
		Example:   sample,
		Texts:     texts,
		Shape:     solver.Shape{InputLine: isInputLine, OutputLine: isOutputLine, CutOutput: cutOutput, Likeness: likeness, InProgram: inProgram.MatchString, Columns: columns},
		Solve:     Solve,
		Trace:     Trace,
		Generator: solver.Generator{Small: small, Large: large, Any: anySize, Edges: edges},
		Mistakes:  mistakes(),
		Solutions: []solver.Solution{{Language: "C++", Tag: "cpp", Code: inCPP}, {Language: "Python", Tag: "py", Code: inPython}},
		Limits:    solver.Limits{Time: 2 * time.Second, Memory: 512 << 20},
		Files:     "shell",
		Simpler:   simpler,
		Drills:    drills(),
		Reveals:   reveals,
	}
}

// Swap is one turn: cups A and B change places, and then cup Guess is guessed.
type Swap struct {
	A, B, Guess uint8
}

// Game is the swaps in order.
type Game []Swap

// Turn is how things stand after a swap and its guess.
type Turn struct {
	Swap
	// Pebble is the cup that now hides the pebble.
	Pebble uint8
	// Score counts the right guesses so far.
	Score int
}

// Play yields each turn of the game in which the pebble starts under that cup.
func (g Game) Play(start uint8) iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		turn := Turn{Pebble: start}
		for _, turn.Swap = range g {
			switch turn.Pebble {
			case turn.A:
				turn.Pebble = turn.B
			case turn.B:
				turn.Pebble = turn.A
			}
			if turn.Pebble == turn.Guess {
				turn.Score++
			}
			if !yield(turn) {
				return
			}
		}
	}
}

// Scores returns the final scores for starting cups 1, 2 and 3.
func (g Game) Scores() [Cups]int {
	var scores [Cups]int
	for i := range uint8(Cups) {
		for turn := range g.Play(i + 1) {
			scores[i] = turn.Score
		}
	}
	return scores
}

// Solve answers an input and says which starting cups win.
func Solve(input string) (solver.Answer, error) {
	game, notes, err := parse(input)
	if err != nil {
		return solver.Answer{}, err
	}
	scores := game.Scores()
	return solver.Answer{
		Print:    solver.Printing(output(slices.Max(scores[:]))),
		Findings: []solver.Text{describeWinners(scores)},
		Notes:    notes,
	}, nil
}

func output(score int) string { return strconv.Itoa(score) + "\n" }

func describeWinners(scores [Cups]int) solver.Text {
	best := slices.Max(scores[:])
	var winners []int
	for i, score := range scores {
		if score == best {
			winners = append(winners, i+1)
		}
	}
	var text solver.Text
	switch len(winners) {
	case 1:
		text = solver.Say("shell.winners.single").Num("cup", winners[0])
	case 2:
		text = solver.Say("shell.winners.pair").Num("cup", winners[0]).Num("second", winners[1])
	default:
		return solver.Say("shell.winners.all").Num("score", best)
	}
	return text.Num("score1", scores[0]).Num("score2", scores[1]).Num("score3", scores[2])
}
