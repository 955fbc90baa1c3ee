// Package message solves Message: children in a circle pass papers round and
// write on them, and every nasty remark has to be traced to its writer.
package message

import (
	"embed"
	"iter"
	"regexp"
	"time"

	"moobot/solver"
)

// The most that Parse accepts.
const (
	MaxChildren    = 1000
	MaxNameLetters = 200
)

// The statement's own limits.
const (
	officialMinChildren = 5
	officialMaxChildren = 20
	officialNameLetters = 60
)

var (
	//go:embed texts
	texts embed.FS
	//go:embed solutions/solution.cpp
	inCPP string
	//go:embed solutions/solution.py
	inPython string
)

const sample = `5
Ann P N P P
Bob P P P P
Clive P P P P
Debby P N P P
Eunice P P P P
6
Zheng P P P P P
Yeng P P P P P
Xiao P P P P P
Will P P P P P
Veronica P P P P P
Utah P P P P P
0
`

const example = `5
Ann P N P P
Bob P P P P
Clive P P P P
Debby P N P P
Eunice P P P P
0
`

var inProgram = regexp.MustCompile(`(?i)was nasty`)

// Problem returns the problem for a catalogue.
func Problem() *solver.Problem {
	return &solver.Problem{
		ID:        "message",
		Aliases:   []string{"messages", "nasty", "1384", "메시지", "메세지"},
		Nickname:  "nasty",
		Sample:    sample,
		Example:   example,
		Texts:     texts,
		Shape:     solver.Shape{InputLine: isInputLine, OutputLine: isOutputLine, CutOutput: cutOutput, Likeness: likeness, InProgram: inProgram.MatchString, Columns: tableColumns},
		Solve:     Solve,
		Trace:     Trace,
		Generator: solver.Generator{Small: small, Large: large, Any: anySize, Edges: edges},
		Mistakes:  mistakes(),
		Solutions: []solver.Solution{{Language: "C++", Tag: "cpp", Code: inCPP}, {Language: "Python", Tag: "py", Code: inPython}},
		Limits:    solver.Limits{Time: time.Second, Memory: 128 << 20},
		Simpler:   simpler,
		Drills:    drills(),
		Reveals:   reveals,
	}
}

// Group is one circle of children.
type Group struct {
	// Names are in seating order. Seats count from 0.
	Names []string

	// The papers' marks are in marks, one paper after another from firstMark.
	marks     *marks
	firstMark int
}

// Remark is one nasty message.
type Remark struct {
	// Writer and Owner are seats.
	Writer, Owner int
	// Place is where it stands on the owner's paper, counted from 1 at the top.
	Place int
}

// Writer returns the seat of the child who wrote at a place on a paper. Each
// child writes at the bottom and folds it away, so the top message is the last
// one written, by the child just before the owner.
func (g Group) Writer(owner, place int) int {
	if owner < place {
		return owner - place + len(g.Names)
	}
	return owner - place
}

// IsNasty reports whether the message at a place on a paper is nasty.
func (g Group) IsNasty(owner, place int) bool {
	return g.marks.isNasty(g.firstMark + owner*(len(g.Names)-1) + place - 1)
}

// Remarks yields the nasty messages in input order.
func (g Group) Remarks() iter.Seq[Remark] {
	return func(yield func(Remark) bool) {
		places := uint32(len(g.Names) - 1)
		for i := range g.marks.nastyAmong(g.firstMark, len(g.Names)*int(places)) {
			owner, place := int(i/places), int(i%places)+1
			if !yield(Remark{Writer: g.Writer(owner, place), Owner: owner, Place: place}) {
				return
			}
		}
	}
}

// Solve answers an input.
func Solve(input string) (solver.Answer, error) {
	p, err := parse(input)
	if err != nil {
		return solver.Answer{}, err
	}
	return solver.Answer{Print: p.print, Notes: p.notes()}, nil
}
