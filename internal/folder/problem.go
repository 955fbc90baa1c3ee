// Package folder reads problems in three public formats: testcase.ac's folders, ICPC
// packages and plain test files. It only reads: nothing is unpacked and nothing is run.
package folder

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"moobot/internal/charset"
	"moobot/internal/language"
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
	// MaxStatement is the largest statement, in bytes.
	MaxStatement = 8 << 20
)

// Problem is what a problem's files say.
type Problem struct {
	ID, Title, Link string
	Format          Format
	// Unsupported, if set, is why it cannot be judged.
	Unsupported *solver.Text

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

// MustPass reports whether it is a right solution.
func (e Example) MustPass() bool { return slices.Equal(e.Expect, mustPass) }

// Fault is something wrong with a problem, and never with a member's program.
type Fault struct {
	// File is the one at fault, or "".
	File string
	Why  solver.Text
}

func (f *Fault) Error() string { return f.Text().String() }

// Text names the file, and says what is wrong with it.
func (f *Fault) Text() solver.Text {
	if f.File == "" {
		return f.Why
	}
	return solver.Say("folder.fault").With("file", solver.Clip(f.File, 120)).Nest("why", f.Why)
}

// Read returns one of the problem's test files, with the line ends that programs expect.
func (p *Problem) Read(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	data, err := p.files.read(name, maxTestFile)
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text, err
}

// Source is a program as the judge builds it.
type Source struct {
	Code string
	// Beside are the files that go next to it, by name.
	Beside map[string]string
}

// Source reads a program, with any testlib.h that it needs.
func (p *Problem) Source(program Program) (s Source, err error) {
	if program.Language == nil {
		return s, &Fault{program.Name, solver.Say("folder.language")}
	}
	s.Beside = map[string]string{}
	var others []string
	for _, name := range program.Files {
		text, err := p.text(name)
		if err != nil {
			return s, err
		}
		short := strings.TrimPrefix(name, program.Name+"/")
		if isSource(name, program.Language) && s.Code == "" && (len(program.Files) == 1 || isMain(program, name, text)) {
			s.Code = text
		} else if s.Beside[short] = text; isSource(name, program.Language) {
			others = append(others, short)
		}
	}
	for _, name := range others {
		if program.Language.Else != "" || program.Language.ID == "cpp" { // C and C++ are built as one unit
			s.Code += "\n#include \"" + name + "\"\n"
		}
	}
	if s.Code == "" {
		return s, &Fault{program.Name, solver.Say("folder.no_main")}
	}
	return s, p.addTestlib(program, s)
}

func (p *Problem) text(name string) (string, error) {
	data, err := p.files.read(name, maxTextFile)
	text := charset.Decode(string(data))
	if p.constants != nil {
		text = p.constants.Replace(text)
	}
	return text, err
}

const testlibName = "testlib.h"

func (p *Problem) addTestlib(program Program, s Source) (err error) {
	if _, has := s.Beside[testlibName]; has || !strings.Contains(s.Code, testlibName+`"`) && !strings.Contains(s.Code, testlibName+">") {
		return nil
	}
	if own := p.files.matching(func(name string) bool { return path.Base(name) == testlibName }); own != nil {
		s.Beside[testlibName], err = p.text(own[0])
		return err
	}
	data, err := readHostFile(p.testlib)
	if s.Beside[testlibName] = string(data); err != nil {
		return &Fault{program.Name, solver.Say("folder.no_testlib")}
	}
	return nil
}

// Included returns the files that an ICPC package adds to every submission in a language.
func (p *Problem) Included(l *language.Language) (files map[string]string, err error) {
	folder := "include/default/"
	for _, name := range p.files.under("include/") {
		if tag := strings.Split(name, "/")[1]; language.Find(tag) == l {
			folder = "include/" + tag + "/"
		}
	}
	files = map[string]string{}
	for _, name := range p.files.under(folder) {
		if files[strings.TrimPrefix(name, folder)], err = p.text(name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Statement is a problem's text, or a file that holds it.
type Statement struct {
	Name string
	Data []byte
}

// IsText reports whether the statement can be read as it stands.
func (s Statement) IsText() bool { return slices.Contains([]string{".md", ".txt"}, path.Ext(s.Name)) }

// HasStatement reports whether there is one.
func (p *Problem) HasStatement() bool { return len(p.statements) > 0 }

// Statement returns the statement in a language, or else in English, or else in any.
func (p *Problem) Statement(lang string) (Statement, error) {
	if !p.HasStatement() {
		return Statement{}, nil
	}
	rank := func(name string) int {
		byLanguage := slices.IndexFunc([]string{"." + lang + ".", ".en.", "."}, func(mark string) bool { return strings.Contains(path.Base(name), mark) })
		return 4*byLanguage + slices.Index(statementKinds, path.Ext(name))
	}
	name := slices.MinFunc(p.statements, func(a, b string) int { return rank(a) - rank(b) })
	if path.Ext(name) == ".pdf" {
		data, err := p.files.read(name, MaxStatement)
		return Statement{path.Base(name), data}, err
	}
	text, err := p.text(name)
	return Statement{path.Base(name), []byte(text)}, err
}

// statementKinds are in the order in which they read best in a chat.
var statementKinds = []string{".md", ".txt", ".pdf", ".tex"}

func isStatement(name string, stems ...string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(path.Base(name)), ".")
	return slices.Contains(stems, stem) && slices.Contains(statementKinds, path.Ext(name))
}

func languageOf(name string) *language.Language {
	if extension := strings.TrimPrefix(path.Ext(name), "."); extension != "h" && extension != "hpp" {
		return language.Find(extension)
	}
	return nil
}

func isSource(name string, l *language.Language) bool { return languageOf(name) == l }

func isMain(program Program, name, text string) bool {
	sources := slices.DeleteFunc(slices.Clone(program.Files), func(file string) bool { return !isSource(file, program.Language) })
	stem := strings.Trim(strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name))), "_")
	return len(sources) == 1 || stem == "main" || strings.Contains(text, " main(") && program.Language.ID != "py"
}

func singleFile(name string) Program {
	return Program{Name: name, Files: []string{name}, Language: languageOf(name)}
}

// refuse records the first reason why a problem cannot be judged.
func (p *Problem) refuse(why solver.Text) {
	if p.Unsupported == nil {
		p.Unsupported = &why
	}
}

// read tells a tree's format, and reads it as that.
func read(files *tree, p *Problem) (err error) {
	p.files, p.Limits = files, defaultLimits
	switch p.Format = formatOf(files.topLevel()); p.Format {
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
	case slices.ContainsFunc(names, func(name string) bool { return name == testcaseSettings || isReference(name) }):
		return TestcaseAC
	case pairs(names) != nil:
		return Plain
	}
	return ""
}

// describe makes a fault of an error in reading a file.
func describe(name string, err error) error {
	if err == nil || errors.As(err, new(*Fault)) {
		return err
	}
	return unreadable(name, err)
}

func unreadable(name string, err error) *Fault {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the rest would show the host's folders
	}
	return &Fault{name, solver.Say("folder.unreadable").With("error", solver.Clip(strings.Join(strings.Fields(err.Error()), " "), 200))}
}
