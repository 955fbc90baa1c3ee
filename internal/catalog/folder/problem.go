// Package folder reads problems in four public formats (testcase.ac's folders, ICPC and Polygon
// packages, and plain test files) and in the bot's own. It only reads: nothing is unpacked and nothing is run.
package folder

import (
	"path"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder/icpc"
	"moobot/internal/catalog/folder/lesson"
	"moobot/internal/catalog/folder/polygon"
	"moobot/internal/catalog/folder/tree"
	"moobot/internal/catalog/folder/typed"
	"moobot/internal/locale/authored"
	"moobot/solver"
)

// Fault is something wrong with a problem, and never with a member's program.
type Fault = tree.Fault

// Format is a layout of files.
type Format string

// The formats.
const (
	TestcaseAC Format = "testcase.ac"
	ICPC       Format = "ICPC"
	Polygon    Format = "Polygon"
	Plain      Format = "plain"
	Typed      Format = "function"
)

// DefaultLimits are what a problem gets where it states none.
var DefaultLimits = solver.Limits{Time: 2 * time.Second, Memory: 256 << 20}

const (
	// MostTime is the longest time limit.
	MostTime = time.Minute
	// A process that does nothing takes several MB here, so the smallest limits cannot be kept.
	leastMemory = 32 << 20
	mostMemory  = 2048 << 20
)

const (
	maxTestFile = tree.MaxTest
	maxTextFile = 1 << 20
	maxProgram  = 8 << 20
	// MaxStatement is the largest statement, in bytes.
	MaxStatement = 8 << 20
)

// Problem is what a problem's files say.
type Problem struct {
	ID, Title, Link string
	Format          Format
	// Titles are set if its statements give it different ones.
	Titles authored.Text
	// AdHoc is set if it is only a member's own programs, for a stress test. Nothing
	// that is made from them may be kept.
	AdHoc bool
	// Unsupported, if set, is why it cannot be judged.
	Unsupported *Fault
	// Scored is set if its contest gave points for some of the tests. Here a program must pass all.
	Scored bool

	// Limits has no time if TimeFactor is set. The limit is then that many times the
	// slowest accepted example, in whole seconds.
	Limits     solver.Limits
	TimeFactor float64
	// Allowances says whether slower languages get more time and memory.
	Allowances bool
	// Output caps a test's output, or is 0 for the judge's own cap.
	Output int64
	// Files are what its own solutions may read and write in place of the standard streams.
	Files ContestFiles

	Cases []Case
	// Rule compares outputs on inputs that are not among the cases.
	Rule Rule
	// References give right answers. Generators take a seed and print an input.
	References, Generators, Validators []Program
	// Checkers must all accept an output.
	Checkers []Program
	// Examples are the solutions that come with it, right and wrong.
	Examples []Example

	// Typed is set for a problem in that format. It has no cases, and its programs are functions,
	// but for the generators.
	Typed *typed.Problem
	// Brute solves its small inputs by another method. It has no name if there is none.
	Brute Program

	Lesson lesson.Lesson
	// Solutions are for the editorial.
	Solutions []Program
	Mistakes  []Mistake

	statements []string
	// constants stand for their {{names}} in an ICPC package's programs and statement.
	constants *strings.Replacer
	files     *tree.Tree
	// testlib is the operator's copy of testlib.h, or "".
	testlib string
	// faults and warnings came up in reading it, and do not keep it from being judged.
	faults, warnings []*Fault
	// version changes whenever one of its files does.
	version func() string
}

// Case is a fixed test.
type Case struct {
	// Input and Answer are files. With no answer, the reference gives it.
	Input, Answer string
	// Maker, if set, makes the input, and Input is only its name.
	Maker  *Maker
	Sample bool
	Rule   Rule
}

// Maker is a run of a program that makes one input.
type Maker struct {
	Program
	Args []string
	// Writes is the file that it leaves the input in, or "" if it prints it.
	Writes string
}

// ContestFiles are the names of a contest's input and output files. Each is "" for the standard stream.
type ContestFiles struct{ Input, Output string }

// Stem returns the name that they share if they are name.in and name.out, or else "".
func (f ContestFiles) Stem() string {
	if stem, ok := strings.CutSuffix(f.Input, ".in"); ok && f.Output == stem+".out" {
		return stem
	}
	return ""
}

// Version returns a text that changes whenever one of the problem's files does. It reads no test.
func (p *Problem) Version() string { return p.version() }

// Read returns one of the problem's test files, with the line ends that programs expect.
func (p *Problem) Read(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	return p.files.ReadTest(name)
}

// refuse records the first reason why a problem cannot be judged.
func (p *Problem) refuse(why solver.Text) {
	if p.Unsupported == nil {
		p.Unsupported = &Fault{Why: why}
	}
}

// read tells a tree's format, and reads it as that.
func read(files *tree.Tree, p *Problem) (err error) {
	// Tests at the top are the problem, whatever lies in the folders beside them.
	if markedFormat(files.Names) == "" && pairs(files.TopLevel()) == nil {
		if within := packagesAmong(files.Names); len(within) == 1 {
			files = files.Inside(within[0])
		} else if len(within) > 1 {
			p.refuse(solver.Say("folder.several").With("folders", solver.Clip(strings.Join(within, ", "), 100)))
		}
	}
	p.files = files
	p.Limits = DefaultLimits
	p.Format = markedFormat(files.Names)
	if p.Format == ICPC && !slices.ContainsFunc(files.Names, icpc.IsTest) && pairs(files.Names) != nil {
		p.Format = Plain // with settings
	}
	switch p.Format {
	case ICPC:
		err = p.readICPC()
	case TestcaseAC:
		err = p.readTestcaseAC()
	case Polygon:
		err = p.readPolygon()
	case Typed:
		err = p.readTyped()
	default:
		err = p.readPlain()
	}
	if err == nil {
		err = p.readTeaching()
	}
	if len(p.Cases) == 0 && len(p.Generators) == 0 && p.Typed == nil {
		p.refuse(solver.Say("folder.no_tests"))
	}
	p.capLimits()
	return err
}

// packagesAmong returns the outermost folders that have a format's own files.
// It is for a tree that has none at its top.
func packagesAmong(names []string) (folders []string) {
	for _, name := range names {
		if folder, base := path.Split(name); markedFormat([]string{base}) != "" {
			folders = append(folders, folder)
		} else if folder, found := icpc.PackageOf(name); found {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	var outermost []string
	for _, folder := range folders {
		if outermost == nil || !strings.HasPrefix(folder, outermost[len(outermost)-1]) {
			outermost = append(outermost, folder)
		}
	}
	return outermost
}

// markedFormat goes by the names that only one format has, and returns "" if there are none.
func markedFormat(names []string) Format {
	switch {
	case slices.Contains(names, typed.SettingsFile):
		return Typed
	case slices.Contains(names, icpc.MetadataFile):
		return ICPC
	case slices.ContainsFunc(names, marksTestcaseAC):
		return TestcaseAC
	case slices.Contains(names, icpc.DOMjudgeFile), slices.ContainsFunc(names, icpc.IsTest):
		return ICPC
	case slices.Contains(names, polygon.Descriptor):
		return Polygon
	}
	return ""
}
