package judge

import (
	"strings"
	"time"

	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/function"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
	"moobot/internal/verdict"
	"moobot/solver"
)

// Verdict is a judge's word on a program.
type Verdict string

// The verdicts.
const (
	Accepted          Verdict = "AC"
	WrongAnswer       Verdict = "WA"
	PresentationError Verdict = "PE"
	TimeLimit         Verdict = "TLE"
	MemoryLimit       Verdict = "MLE"
	OutputLimit       Verdict = "OLE"
	RuntimeError      Verdict = "RE"
	CompileError      Verdict = "CE"
)

// Cause tells a special case of a verdict from the usual one.
type Cause string

// The causes.
const (
	// Idle programs slept or waited past the time limit.
	Idle Cause = "idle"
	// StaticArrays alone are over the memory limit.
	StaticArrays Cause = "static"
	ManyFiles    Cause = "files"
	// HeavyBuild is a compiler that went past its own limits.
	HeavyBuild Cause = "build"
	// OnlyStatus is a right output with an exit status other than 0.
	OnlyStatus Cause = "status"
	// OneLine is a source that seems to have lost its line breaks.
	OneLine Cause = "one_line"
)

// Result is a verdict with all that explains it. It is in no language, and is stored
// as JSON, so its field names must stay.
type Result struct {
	Verdict Verdict `json:"verdict"`
	Cause   Cause   `json:"cause,omitempty"`
	// Language is the one that the program was judged as.
	Language string        `json:"language"`
	Limits   solver.Limits `json:"limits"`
	// Function is set if it was judged as one. Its inputs are then JSON arrays, and its outputs JSON values.
	Function *function.Signature `json:"function,omitempty"`
	// Output is the cap on the failing test's output.
	Output int64 `json:"output,omitempty"`
	// Tests is how many ran, and Time and Memory the most that any of them used.
	Tests   int           `json:"tests"`
	Time    time.Duration `json:"time"`
	Memory  int64         `json:"memory"`
	Caveats []Caveat      `json:"caveats,omitempty"`

	// Input is one on which the program fails. If Smallest is set, no simpler one does.
	Input    string `json:"input,omitempty"`
	Expected string `json:"expected,omitempty"`
	Got      string `json:"got,omitempty"`
	Smallest bool   `json:"smallest,omitempty"`
	// Test is the name of the failing test's file, if it has one, and Unshown is set if it is too large to show.
	Test    string `json:"test,omitempty"`
	Unshown bool   `json:"unshown,omitempty"`
	// Loose is set if other outputs than Expected could be right.
	Loose bool `json:"loose,omitempty"`
	// Mismatch is the first wrong word, where outputs are compared by words.
	Mismatch *verdict.Mismatch `json:"mismatch,omitempty"`
	// Unequal is the first difference in a list that a function has returned.
	Unequal solver.Text `json:"unequal,omitzero"`
	// Rerun is set if the program did something else when it got Input again.
	Rerun *Rerun `json:"rerun,omitempty"`
	// Timings, for a program that is too slow, are of tests that it passed, the smallest first.
	Timings []Timing `json:"timings,omitempty"`

	// Signal or Exit is how a crash ended.
	Signal string `json:"signal,omitempty"`
	Exit   int    `json:"exit,omitempty"`
	// Said is a compiler's first error, the end of a trace, or a checker's remark.
	Said string `json:"said,omitempty"`
	// Stderr is the start of what a program with a wrong output wrote there.
	Stderr string `json:"stderr,omitempty"`
	// Found are the faults that were found in the source. FoundOn is the input that showed
	// them, if the program was accepted.
	Found   []finding.Finding `json:"found,omitempty"`
	FoundOn string            `json:"found_on,omitempty"`
	// Slow is the test on which a program was too slow. It has no time.
	Slow Timing `json:"slow,omitzero"`
	// File is one that the program opened, and should not have.
	File string `json:"file,omitempty"`
	// Mistakes are the keys of the names of the known mistakes that the outputs match.
	Mistakes []string `json:"mistakes,omitempty"`
	// Described are such mistakes from a problem's files. Their words are kept, since the files may change.
	Described []lesson.Mistake `json:"described,omitempty"`

	// Repairs were made because the source did not compile as sent, and Repaired is what was judged then.
	Repairs  []language.Repair `json:"repairs,omitempty"`
	Repaired string            `json:"-"`
	// Invisible was left in a source that failed.
	Invisible language.Invisible `json:"invisible,omitzero"`
}

// Rerun is a second run on the same input.
type Rerun struct {
	Verdict Verdict `json:"verdict"`
	Got     string  `json:"got"`
}

// maxShown is how much more than the expected output is kept of a program's.
const maxShown = 4 << 10

// maxKept is the largest input or answer that a result holds.
const maxKept = 1 << 20

// Printable makes a program's bytes into text that any database can hold.
func Printable(output string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(output, "\ufffd"), "\x00", "\u2400")
}
