// Package moo solves Moo: which letter stands at a position of the endless
// string in which S(0) is "moo", and S(k) is S(k-1), an "m" with k+2 "o"s, and
// S(k-1) again.
package moo

import (
	"embed"
	"io"
	"math/big"
	"regexp"
	"strings"
	"time"

	"moobot/solver"
)

// The most that Parse accepts.
const (
	MaxDigits    = 1000
	MaxPositions = 1000
	// MaxNumbers counts all that the positions are worked out from: three in 10^9-1.
	MaxNumbers = 5000
)

const officialMax = 1_000_000_000

// describedPositions is how many positions still get a line each.
const describedPositions = 5

var (
	//go:embed texts
	texts embed.FS
	//go:embed solutions/solution.cpp
	inCPP string
	//go:embed solutions/solution.py
	inPython string
)

var inProgram = regexp.MustCompile(`(?i)\bmoo\b|5904|(?s:["']m["'].*["']o["']|["']o["'].*["']m["'])`)

// Problem returns the problem for a catalogue.
func Problem() *solver.Problem {
	return &solver.Problem{
		ID:        "moo",
		Aliases:   []string{"5904", "무", "moogame"},
		Sample:    "11\n",
		Example:   "13\n",
		Texts:     texts,
		Shape:     solver.Shape{InputLine: isInputLine, OutputLine: isOutputLine, CutOutput: cutOutput, Likeness: likeness, InProgram: inProgram.MatchString, Columns: columns},
		Solve:     Solve,
		Trace:     Trace,
		Generator: solver.Generator{Small: small, Large: large, Any: anySize, Edges: edges},
		Mistakes:  mistakes(),
		Solutions: []solver.Solution{{Language: "C++", Tag: "cpp", Code: inCPP}, {Language: "Python", Tag: "py", Code: inPython}},
		Limits:    solver.Limits{Time: time.Second, Memory: 128 << 20},
		Files:     "moo",
		Simpler:   simpler,
		Drills:    drills(),
		Reveals:   reveals,
	}
}

// Solve answers an input with a line for each position or range, and says where
// the positions fell.
func Solve(input string) (solver.Answer, error) {
	runs, notes, err := parse(input)
	if err != nil {
		return solver.Answer{}, err
	}
	findings := []solver.Text{solver.Say("moo.where.several").Count(len(runs))}
	if len(runs) <= describedPositions {
		findings = nil
		for _, run := range runs {
			findings = append(findings, run.describe())
		}
	}
	printAll := func(w io.Writer) error {
		_, err := io.WriteString(w, spellLetters(runs, Letter))
		return err
	}
	return solver.Answer{Print: printAll, Findings: findings, Notes: notes}, nil
}

func spellLetters(runs []Run, letter func(*big.Int) byte) string {
	var out strings.Builder
	for _, run := range runs {
		for n := range run.Positions() {
			out.WriteByte(letter(n))
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func (r Run) describe() solver.Text {
	top := Level(r.last())
	if r.Length > 1 {
		return solver.Say("moo.where.range").With("first", shown(r.First)).With("last", shown(r.last())).Num("top", top)
	}
	end := landing(r.First)
	var text solver.Text
	switch end.Level {
	case top:
		text = solver.Say("moo.where.middle")
		if top == 0 {
			text = solver.Say("moo.where.start")
		}
	case 0:
		text = solver.Say("moo.where.copy_of_start").Num("top", top)
	default:
		text = solver.Say("moo.where.copy").Num("top", top)
	}
	return text.With("n", shown(r.First)).With("letter", shown(end.Offset)).Num("level", end.Level)
}

// shown spells a number for a sentence, leaving out the middle of a long one.
func shown(n *big.Int) string {
	const longest, kept = 21, 8
	digits := n.String()
	if len(digits) > longest {
		return digits[:kept] + "…" + digits[len(digits)-kept:]
	}
	return solver.GroupDigits(digits)
}
