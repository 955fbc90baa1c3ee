package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/function"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/internal/judge/shrink"
	"moobot/solver"
)

// FolderTests returns the tests of a problem that is read from files.
func FolderTests(problem *folder.Problem) Tests { return folderTests{problem} }

type folderTests struct{ problem *folder.Problem }

func (f folderTests) open(ctx context.Context, j *Judge, s Submission) (testSource, error) {
	source, err := j.openFolder(ctx, f.problem)
	switch {
	case err != nil:
		return nil, err
	case f.problem.Typed == nil:
		return source, nil
	case f.problem.Typed.TakesPrograms() && !harness.Detect(s.Language, s.Code).OnlyFunction():
		return source.asTyped(f.problem.Typed.AsProgram()), nil
	}
	return source.asTyped(f.problem.Typed.AsFunction()), nil
}

// folderSource tests against a problem's files and its own programs.
type folderSource struct {
	*problemPrograms
	// stress is nil unless there are more tests to make after the first hundred.
	stress *stressProgress
	// reference returns the solution that gives the answers.
	reference   func() (folder.Program, error)
	conventions onceByName[*convention]
}

// openFolder returns a source that must be closed.
func (j *Judge) openFolder(ctx context.Context, problem *folder.Problem) (*folderSource, error) {
	if err := j.Check(); err != nil {
		return nil, err
	}
	if problem.Unsupported != nil {
		return nil, problem.Unsupported
	}
	programs := &problemPrograms{ctx: ctx, judge: j, problem: problem}
	if !problem.AdHoc {
		programs.cache = j.cache
	}
	s := &folderSource{problemPrograms: programs}
	s.reference = sync.OnceValues(s.chooseReference)
	return s, nil
}

func (*folderSource) function() *function.Signature { return nil }

func (s *folderSource) included(l *language.Language) (map[string]string, error) {
	return s.problem.Included(l)
}

func (s *folderSource) statedConditions() conditions {
	return conditions{limits: s.problem.Limits, output: s.problem.Output, files: s.problem.Files.Stem()}
}

func (s *folderSource) conditions(l *language.Language) (c conditions, err error) {
	c = s.statedConditions()
	if s.problem.Allowances {
		c.limits = l.Allowance.Apply(c.limits)
	}
	if s.problem.TimeFactor > 0 {
		c.limits.Time, err = s.timeLimit(l, s.measure)
	}
	return c, err
}

// usable returns those of some programs whose languages are installed.
func (s *folderSource) usable(programs []folder.Program) []folder.Program {
	return slices.DeleteFunc(slices.Clone(programs), func(p folder.Program) bool { return !s.canRun(p) })
}

func (s *folderSource) canRun(p folder.Program) bool {
	return p.Script != "" || p.Language != nil && s.judge.Has(p.Language) == nil
}

// validate returns why a validator rejects a test's input, or nil.
func (s *folderSource) validate(t test) (rejection *folder.Fault, took time.Duration, err error) {
	validStatus := 0
	if s.problem.Format == folder.ICPC {
		validStatus = icpcAccept
	}
	for _, validator := range s.usable(s.problem.Validators) {
		result, err := s.run(validator, invocation{input: t.input, args: t.rule.Validation.For(validator.Name)})
		took += result.Time
		crashed := result.Signal != "" // some validators reject with an assertion
		if err != nil && !crashed {
			return nil, took, err
		}
		if crashed || result.Exit != validStatus {
			said := cmp.Or(firstLine(faultLine, string(result.Stderr)), "-")
			return &folder.Fault{File: validator.Name, Why: solver.Say("folder.objects").With("said", said)}, took, nil
		}
	}
	return nil, took, nil
}

func (s *folderSource) tests() ([]test, error) {
	made, err := s.generated()
	if err != nil {
		return nil, fmt.Errorf("generating tests: %w", err)
	}
	var samples, ordinary, large []test
	for _, c := range s.problem.Cases {
		t := s.fixedTest(c)
		switch {
		case c.Sample:
			samples = append(samples, t)
		case c.Maker != nil:
			large = append(large, t)
		default:
			ordinary = append(ordinary, t)
		}
	}
	for _, m := range made {
		ordinary = append(ordinary, test{input: m.Input, expected: m.Answer, rule: s.problem.Rule})
	}
	if s.problem.AdHoc {
		s.stress = newStressProgress(made)
	}
	return slices.Concat(samples, ordinary, large), nil
}

func (s *folderSource) fixedTest(c folder.Case) test {
	return test{name: c.Input, rule: c.Rule, load: func(t *test) (err error) {
		t.input, err = s.caseInput(c)
		if err != nil {
			return err
		}
		t.expected, err = s.caseAnswer(c, t.input)
		return err
	}}
}

func (s *folderSource) caseInput(c folder.Case) (string, error) {
	if c.Maker == nil {
		return s.problem.Read(c.Input)
	}
	return s.madeBy(c.Maker.Program, append([]string{c.Maker.Writes}, c.Maker.Args...), func() (string, time.Duration, error) {
		return s.output(c.Maker.Program, invocation{args: c.Maker.Args, writes: c.Maker.Writes})
	})
}

func (s *folderSource) caseAnswer(c folder.Case, input string) (string, error) {
	if c.Answer != "" {
		return s.problem.Read(c.Answer)
	}
	reference, err := s.reference()
	if err != nil {
		return "", err
	}
	return s.madeBy(reference, []string{input}, func() (string, time.Duration, error) { return s.solve(input) })
}

// madeBy keeps a text that a program makes from something, since every submission needs it.
func (s *folderSource) madeBy(p folder.Program, from []string, run func() (string, time.Duration, error)) (string, error) {
	identity, err := s.identity(p)
	if err != nil {
		return "", err
	}
	return cached(s.cache, "text-"+hashOf(identity, hashOf(from...)), func() (string, error) {
		text, _, err := run()
		return text, err
	})
}

func (s *folderSource) testsOn(inputs []string) []test { return eachTest(inputs, s.testOn) }

func (s *folderSource) testOn(input string) test {
	return test{input: input, rule: s.problem.Rule, load: func(t *test) error {
		rejection, validating, err := s.validate(*t)
		t.cost = validating
		if err != nil {
			return err
		}
		if rejection != nil {
			return errInvalid
		}
		expected, solving, err := s.solve(input)
		t.expected = expected
		t.cost += solving
		return err
	}}
}

// checkInput passes over a generated input that is not valid. A fixed one is the problem's fault,
// but stands if its validator does not work here.
func (s *folderSource) checkInput(t test) (*folder.Fault, error) {
	rejection, _, err := s.validate(t)
	switch {
	case t.name == "":
		return rejection, err
	case rejection != nil:
		return nil, &folder.Fault{File: t.name, Why: rejection.Text()}
	case errors.As(err, new(*folder.Fault)):
		return nil, nil //nolint:nilnil // the input counts as valid
	}
	return nil, err
}

func (s *folderSource) shrinkPlan() shrinkPlan {
	if len(s.usable(s.problem.Validators)) == 0 || len(s.problem.Generators) == 0 {
		return shrinkPlan{}
	}
	// The budget is large, since most candidates are not valid.
	return shrinkPlan{shrinkers: shrink.Steps, budget: 20 * time.Second}
}

func (s *folderSource) grade(t test, got string) (grade, error) {
	if s.problem.Checkers != nil {
		return s.runCheckers(t, got)
	}
	return gradeBy(t.rule, t.expected, got), nil
}

func (*folderSource) compare(t test, want, got string) Verdict {
	return gradeBy(t.rule, want, got).verdict
}

func gradeBy(rule folder.Rule, want, got string) grade {
	if !rule.Tokens {
		return gradeLines(want, got)
	}
	if mismatch := rule.Compare(want, got); mismatch != nil {
		return grade{verdict: WrongAnswer, loose: rule.Tolerant, mismatch: mismatch}
	}
	return grade{verdict: Accepted}
}

func textFile(name, text string) sandbox.File { return sandbox.File{Path: name, Data: []byte(text)} }

// trimEnds drops the white space at the end of each line, and of the text.
func trimEnds(text string) string {
	var trimmed strings.Builder
	for line := range strings.Lines(text) {
		trimmed.WriteString(strings.TrimRight(line, " \t\r\n") + "\n")
	}
	return strings.TrimRight(trimmed.String(), "\n")
}
