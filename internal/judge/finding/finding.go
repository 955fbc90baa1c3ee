// Package finding reads what sanitizers, runtimes and compilers say about a program,
// and words it for a beginner, with the line. It runs nothing itself.
package finding

import (
	"slices"
	"strings"

	"moobot/solver"
)

// Kind is a kind of fault. It is stored, and printed by moobot judge --json.
type Kind string

// The kinds.
const (
	OutOfBounds    Kind = "out_of_bounds"
	EmptyContainer Kind = "empty_container"
	Overflow       Kind = "overflow"
	Shift          Kind = "shift"
	DivisionByZero Kind = "division_by_zero"
	NullPointer    Kind = "null_pointer"
	// Dangling is a use of memory that was freed, or whose block has ended.
	Dangling      Kind = "dangling"
	BadFree       Kind = "bad_free"
	Uninitialised Kind = "uninitialised"
	MissingReturn Kind = "missing_return"
	// Undefined is any other undefined behaviour.
	Undefined Kind = "undefined"
	Recursion Kind = "recursion"
	// Crash is any other crash.
	Crash      Kind = "crash"
	ExitStatus Kind = "exit_status"
	Prompt     Kind = "prompt"
	Library    Kind = "library"
	// FunctionOnly is a source with a function, but no program that reads and prints.
	FunctionOnly Kind = "function_only"

	// ProgramOnly is a whole program, and NoFunction any other source that lacks the wanted function.
	ProgramOnly Kind = "program_only"
	NoFunction  Kind = "no_function"
	// Signature is a function that cannot take the problem's arguments, and NarrowParameter one
	// that cannot take some of their values.
	Signature       Kind = "signature"
	NarrowParameter Kind = "narrow_parameter"
	// LinkedType, DesignProblem and NoFunctions, which is a language, are what cannot be called here.
	LinkedType    Kind = "linked_type"
	DesignProblem Kind = "design_problem"
	NoFunctions   Kind = "no_functions"
)

// Runtime is a family of languages that crash alike.
type Runtime string

// The runtimes.
const (
	// Native is C and C++.
	Native Runtime = "native"
	Python Runtime = "python"
	JVM    Runtime = "jvm"
	Node   Runtime = "node"
	Go     Runtime = "go"
	Rust   Runtime = "rust"
)

// Access is what a line does with memory. It is empty if that is not known.
type Access string

// The accesses.
const (
	Reads  Access = "reads"
	Writes Access = "writes"
)

// Finding is one fault in a program. It holds no words, and is stored as JSON, so its
// field names must stay. Any field but the first two may be empty.
type Finding struct {
	Kind    Kind    `json:"kind"`
	Runtime Runtime `json:"runtime"`
	// Line counts from 1, and Quote is its text. Show that only to those who may see the source.
	Line  int    `json:"line,omitempty"`
	Quote string `json:"quote,omitempty"`

	// Name is that of the array, variable, function, type or library at fault.
	Name   string `json:"name,omitempty"`
	Access Access `json:"access,omitempty"`
	// Index lies outside an array of Size elements.
	Index string `json:"index,omitempty"`
	Size  *int   `json:"size,omitempty"`
	// Detail is the calculation that overflowed, the exception, or the prompt.
	Detail string `json:"detail,omitempty"`
	// Values are those of the names on the line.
	Values []Value `json:"values,omitempty"`
}

// Value is a name, and what it held at a crash.
type Value struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Length is that of a list or a string.
	Length *int `json:"length,omitempty"`
}

// Source is a program's text.
type Source struct {
	Runtime Runtime
	// File is the name by which traces know it.
	File string
	Code string
}

const (
	// most is how many findings a program gets. Later ones mostly follow from the first.
	most = 3
	// width is the most characters that are kept of a line.
	width = 160
)

// line returns a line's text, or "" if there is no such line.
func (s Source) line(number int) string {
	for line := range strings.Lines(s.Code) {
		number--
		if number == 0 {
			return strings.TrimRight(line, "\r\n")
		}
	}
	return ""
}

// lineAt returns the number of the line that holds a byte.
func (s Source) lineAt(offset int) int { return 1 + strings.Count(s.Code[:offset], "\n") }

// Complete keeps the first few findings, one for each line, and quotes their lines.
func (s Source) Complete(findings ...Finding) (kept []Finding) {
	for _, f := range findings {
		f.Runtime = s.Runtime
		f.Quote = tidy(s.line(f.Line))
		if f.Quote == "" {
			f.Line = 0
		}
		f.Name = tidy(f.Name)
		f.Detail = tidy(f.Detail)
		if len(kept) < most && !slices.ContainsFunc(kept, func(k Finding) bool { return k.Line == f.Line }) {
			kept = append(kept, f)
		}
	}
	return kept
}

// tidy makes a piece of a program's source or output short, and fit for any database.
func tidy(text string) string {
	text = solver.Clip(strings.TrimSpace(text), width)
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\u2400")
}
