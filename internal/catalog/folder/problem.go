// Package folder reads problems in three public formats: testcase.ac's folders, ICPC
// packages and plain test files. It only reads: nothing is unpacked and nothing is run.
package folder

import (
	"slices"
	"strings"
	"time"

	"moobot/internal/judge/language"
	"moobot/solver"
)

// Format is a layout of files.
type Format string

// The formats.
const (
	TestcaseAC Format = "testcase.ac"
	ICPC       Format = "ICPC"
	Plain      Format = "plain"
)

// What a problem gets where it states nothing, and what it cannot go beyond.
var (
	defaultLimits = solver.Limits{Time: 2 * time.Second, Memory: 256 << 20}
	// A process that does nothing takes several MB here, so the smallest limits cannot be kept.
	leastMemory, mostMemory int64 = 32 << 20, 2048 << 20
	mostTime                      = time.Minute
)

const (
	maxTestFile = 64 << 20
	maxTextFile = 1 << 20
	maxProgram  = 8 << 20
	// MaxStatement is the largest statement, in bytes.
	MaxStatement = 8 << 20
)

// Problem is what a problem's files say.
type Problem struct {
	ID, Title, Link string
	Format          Format
	// AdHoc is set if it is only a member's own programs, for a stress test. Nothing
	// that is made from them may be kept.
	AdHoc bool
	// Unsupported, if set, is why it cannot be judged.
	Unsupported *Fault
	// Doubts are files that were meant to count, and do not.
	Doubts []*Fault

	// Limits has no time if TimeFactor is set. The limit is then that many times the
	// slowest accepted example, in whole seconds.
	Limits     solver.Limits
	TimeFactor float64
	// Allowances says whether slower languages get more time and memory.
	Allowances bool
	// Output caps a test's output, or is 0 for the judge's own cap.
	Output int64

	Cases []Case
	// Rule compares outputs on inputs that are not among the cases.
	Rule Rule
	// References give right answers. Generators take a seed and print an input.
	References, Generators, Validators []Program
	Checker                            *Program
	// Examples are the solutions that come with it, right and wrong.
	Examples []Example

	statements []string
	// constants stand for their {{names}} in an ICPC package's programs and statement.
	constants *strings.Replacer
	files     *tree
	// testlib is the operator's copy of testlib.h, or "".
	testlib string
}

// Case is a fixed test.
type Case struct {
	// Input and Answer are files. With no answer, the reference gives it.
	Input, Answer string
	// Maker, if set, prints the input, and Input is only its name.
	Maker  *Program
	Sample bool
	Rule   Rule
}

// Program is a file, or a folder of files, that is built and run.
type Program struct {
	Name  string
	Files []string
	// Language is nil if it is none that the judge knows.
	Language *language.Language
}

// Example is a solution that is meant to get certain verdicts.
type Example struct {
	Program
	// Expect lists the verdicts that it may get.
	Expect []string
}

var (
	mustPass = []string{"AC"}
	mustFail = []string{"WA", "PE", "TLE", "MLE", "OLE", "RE"}
)

// Read returns one of the problem's test files, with the line ends that programs expect.
func (p *Problem) Read(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	return p.files.readTest(name)
}

// refuse records the first reason why a problem cannot be judged.
func (p *Problem) refuse(why solver.Text) {
	if p.Unsupported == nil {
		p.Unsupported = &Fault{Why: why}
	}
}

// read tells a tree's format, and reads it as that.
func read(files *tree, p *Problem) (err error) {
	// Tests at the top are the problem, whatever lies in the folders beside them.
	if p.Format = formatOf(files.topLevel()); p.Format == "" {
		if within := files.packages(); len(within) == 1 {
			files = files.inside(within[0])
			p.Format = formatOf(files.topLevel())
		} else if len(within) > 1 {
			p.refuse(solver.Say("folder.several").With("folders", solver.Clip(strings.Join(within, ", "), 100)))
		}
	}
	p.files, p.Limits = files, defaultLimits
	switch p.Format {
	case ICPC:
		err = p.readICPC()
	case TestcaseAC:
		err = p.readTestcaseAC()
	default:
		p.readPlain()
	}
	if len(p.Cases) == 0 && len(p.Generators) == 0 {
		p.refuse(solver.Say("folder.no_tests"))
	}
	p.Limits = solver.Limits{Time: min(p.Limits.Time, mostTime), Memory: min(max(p.Limits.Memory, leastMemory), mostMemory)}
	return err
}

// formatOf goes by the names in a folder, and returns "" if they are no problem's.
func formatOf(names []string) Format {
	switch {
	case slices.Contains(names, icpcSettings):
		return ICPC
	case slices.ContainsFunc(names, marksTestcaseAC):
		return TestcaseAC
	case pairs(names) != nil:
		return Plain
	}
	return ""
}
