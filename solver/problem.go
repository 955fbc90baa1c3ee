// Package solver says what a problem is. The problems themselves live in the
// folders below it, and none of them knows about chat.
//
// Nothing here is worded: errors and notes are [Text] values, which name a
// message in the problem's own message files.
package solver

import (
	"io"
	"io/fs"
	"regexp"
	"strings"
	"time"
)

// Problem is one problem and what can be done with it. It is a struct of
// functions rather than an interface so that abilities can be added without
// breaking anyone who defines a problem.
type Problem struct {
	// ID is the lower-case name that commands and stored records use.
	ID string
	// Aliases are further names, such as a judge's number for the problem.
	Aliases []string
	// Nickname, if set, is a second command name, for platforms that may
	// reserve the ID.
	Nickname string
	// Sample is the statement's sample input.
	Sample string
	// Example is a correct input short enough to show beside an error.
	Example string
	// Texts holds texts/<language>.yaml, whose keys all start with the ID.
	Texts fs.FS
	// Shape tells the problem's inputs from the text around them.
	Shape Shape
	// Solve checks the whole input before it returns. A fault in the input is
	// an [*InputError].
	Solve func(input string) (Answer, error)
	// Trace works an input through step by step, with the code that solves it.
	// Its length is bounded, and it says what it leaves out.
	Trace func(input string) (Trace, error)
	// Generator makes inputs within the official limits.
	Generator Generator
	// Mistakes are the wrong methods that learners are known to use.
	Mistakes []Mistake
	// Solutions are short programs for the editorial.
	Solutions []Solution

	// Limits are the statement's, before any allowance for a language.
	Limits Limits
	// Files is set if the contest read <Files>.in and wrote <Files>.out.
	Files string
	// Simpler returns valid inputs that are simpler than a valid one, the boldest
	// first. Taking any of them again and again comes to an end.
	Simpler func(input string) []string

	// Drills are its kinds of question, for practice and quizzes.
	Drills []Drill
	// Reveals reports whether solving an input would give away a question's.
	Reveals func(input, asked string) bool
}

// Limits are what a program may use on one test.
type Limits struct {
	// Time is CPU time, and Memory is in bytes.
	Time   time.Duration
	Memory int64
}

// Solution is a program that solves a problem.
type Solution struct {
	// Language is a name to show, and Tag the one that a code block takes.
	Language, Tag string
	Code          string
}

// Title names the problem.
func (p *Problem) Title() Text { return Say(p.ID + ".title") }

// Answer is a solved input.
type Answer struct {
	// Print writes exactly what a judge expects. The output is produced on
	// demand because it can be many times larger than the input.
	Print func(w io.Writer) error
	// Findings say more about the result, such as which cups win.
	Findings []Text
	// Notes say how the input was repaired or exceeds the official limits.
	Notes []Text
}

// Output returns all that Print writes.
func (a Answer) Output() string {
	var out strings.Builder
	_ = a.Print(&out) // Print fails only when its writer does, and a Builder never does
	return out.String()
}

// Printing returns a Print function for an output that is already known.
func Printing(output string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, output)
		return err
	}
}

// Shape describes how a problem's inputs and outputs look.
type Shape struct {
	// InputLine reports whether a line could belong to an input. It should be
	// generous: lines it rejects at either end of a paste are taken for talk.
	InputLine func(line string) bool
	// OutputLine reports whether a line could belong to an output.
	OutputLine func(line string) bool
	// CutOutput splits a text where its input ends, for when an output follows
	// with nothing to set it apart. The output is empty if there is none.
	CutOutput func(text string) (input, output string)
	// Likeness rates a text that names no problem.
	Likeness func(input string) Likeness
	// InProgram reports whether a program's source gives away that it is for this
	// problem. A wrong guess means a wrong verdict, so it should be strict.
	InProgram func(source string) bool
	// Columns are the values of a row, in order, for an input that comes as a table with a header.
	Columns []Column
}

// Column is one value of an input's rows.
type Column struct {
	// Name is what to call it in a header, and Header matches all that people do call it.
	Name   string
	Header *regexp.Regexp
	// Repeats is set for any number of columns whose headers are numbered.
	Repeats bool
}

// Likeness is how much a text looks like an input of one problem.
type Likeness int

// The degrees of likeness, from least to most.
const (
	// Unlike texts are not inputs of the problem.
	Unlike Likeness = iota
	// Possible texts may be inputs, perhaps with faults.
	Possible
	// Whole texts are complete and valid, but could be meant as something else.
	Whole
	// Distinct texts can be nothing else, even if they have faults.
	Distinct
)
