// Package message solves Message: children in a circle pass papers round and
// write on them, and every nasty remark has to be traced to its writer.
package message

import (
	"bufio"
	"embed"
	"io"
	"iter"
	"strconv"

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

//go:embed texts
var texts embed.FS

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

// Problem returns the problem for a catalogue.
func Problem() *solver.Problem {
	return &solver.Problem{
		ID:       "message",
		Aliases:  []string{"messages", "nasty", "1384", "메시지", "메세지"},
		Nickname: "nasty",
		Sample:   sample,
		Example:  example,
		Texts:    texts,
		Shape:    solver.Shape{InputLine: isInputLine, OutputLine: isOutputLine, Likeness: likeness},
		Solve:    Solve,
	}
}

// Group is one circle of children.
type Group struct {
	// Names are in seating order. Seats count from 0.
	Names []string
	// Nasty holds each paper's len(Names)-1 messages from top to bottom, one
	// paper after another.
	Nasty []bool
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

// Remarks yields the nasty messages in input order.
func (g Group) Remarks() iter.Seq[Remark] {
	return func(yield func(Remark) bool) {
		for owner := range g.Names {
			for i, nasty := range g.paper(owner) {
				if nasty && !yield(Remark{Writer: g.Writer(owner, i+1), Owner: owner, Place: i + 1}) {
					return
				}
			}
		}
	}
}

func (g Group) paper(owner int) []bool {
	size := len(g.Names) - 1
	return g.Nasty[owner*size:][:size]
}

// Solve answers an input. It reads the input twice, to check it and to print,
// so that memory holds one group at a time however long the output is.
func Solve(input string) (solver.Answer, error) {
	check := newParser(input)
	for check.next() {
	}
	if check.err != nil {
		return solver.Answer{}, check.err
	}
	printAll := func(w io.Writer) error {
		out := bufio.NewWriterSize(w, min(len(input), 256<<10))
		var report []byte
		for p := newParser(input); p.next(); {
			report = p.group.appendReport(report[:0], p.groups)
			if _, err := out.Write(report); err != nil {
				return err
			}
		}
		return out.Flush()
	}
	return solver.Answer{Print: printAll, Notes: check.notes()}, nil
}

// appendReport appends what the judge expects for the group with that number.
func (g Group) appendReport(out []byte, number int) []byte {
	if number > 1 {
		out = append(out, '\n')
	}
	out = append(out, "Group "...)
	out = strconv.AppendInt(out, int64(number), 10)
	out = append(out, '\n')
	heading := len(out)
	for remark := range g.Remarks() {
		out = append(out, g.Names[remark.Writer]...)
		out = append(out, " was nasty about "...)
		out = append(out, g.Names[remark.Owner]...)
		out = append(out, '\n')
	}
	if len(out) == heading {
		out = append(out, "Nobody was nasty\n"...)
	}
	return out
}
