// Package solvertest runs the table tests that every problem has.
package solvertest

import (
	"errors"
	"slices"
	"testing"

	"moobot/solver"
)

// Solved is an input with its output and the keys of its notes.
type Solved struct {
	Input, Output string
	Notes         []string
}

// Output solves an input that must be valid.
func Output(t interface{ Fatalf(string, ...any) }, p *solver.Problem, input string) string {
	answer, err := p.Solve(input)
	if err != nil {
		t.Fatalf("%q: %v", solver.Clip(input, 200), err)
	}
	return answer.Output()
}

// Solves checks each case.
func Solves(t *testing.T, p *solver.Problem, cases []Solved) {
	t.Helper()
	for _, c := range cases {
		input := solver.Clip(c.Input, 200)
		answer, err := p.Solve(c.Input)
		if err != nil {
			t.Errorf("%q: %v", input, err)
			continue
		}
		var notes []string
		for _, note := range answer.Notes {
			notes = append(notes, note.Key)
		}
		if got := answer.Output(); got != c.Output || !slices.Equal(notes, c.Notes) {
			t.Errorf("%q: got %q with notes %v, want %q with %v", input, got, notes, c.Output, c.Notes)
		}
	}
}

// Refused is an input with the line and the key of its fault.
type Refused struct {
	Input string
	Line  int
	Key   string
}

// Refuses checks each case.
func Refuses(t *testing.T, p *solver.Problem, cases []Refused) {
	t.Helper()
	for _, c := range cases {
		_, err := p.Solve(c.Input)
		if fault, ok := errors.AsType[*solver.InputError](err); !ok || fault.Line != c.Line || fault.Reason.Key != c.Key {
			t.Errorf("%q: got error %v, want %s on line %d", solver.Clip(c.Input, 200), err, c.Key, c.Line)
		}
	}
}
