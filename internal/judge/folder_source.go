package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/internal/judge/shrink"
	"moobot/solver"
)

// The exit statuses of an ICPC package's validators and checker.
const (
	icpcAccept = 42
	icpcReject = 43
)

// FolderTests returns the tests of a problem that is read from files.
func FolderTests(problem *folder.Problem) Tests { return folderTests{problem} }

type folderTests struct{ problem *folder.Problem }

func (f folderTests) open(ctx context.Context, j *Judge) (testSource, error) {
	return j.openFolder(ctx, f.problem)
}

// folderSource tests against a problem's files and its own programs.
type folderSource struct {
	*problemPrograms
	// stress is nil unless there are more tests to make after the first hundred.
	stress *stressProgress
}

// openFolder returns a source that must be closed.
func (j *Judge) openFolder(ctx context.Context, problem *folder.Problem) (*folderSource, error) {
	if err := j.Check(); err != nil {
		return nil, err
	}
	if problem.Unsupported != nil {
		return nil, problem.Unsupported
	}
	programs := &problemPrograms{ctx: ctx, judge: j, problem: problem, built: map[string]func() (*problemProgram, error){}}
	if !problem.AdHoc {
		programs.cache = j.cache
	}
	return &folderSource{problemPrograms: programs}, nil
}

func (s *folderSource) included(l *language.Language) (map[string]string, error) {
	return s.problem.Included(l)
}

func (s *folderSource) conditions(l *language.Language) (conditions, error) {
	limits, err := s.limits()
	if err != nil {
		return conditions{}, err
	}
	if s.problem.Allowances {
		limits = l.Allowance.Apply(limits)
	}
	return conditions{limits: limits, output: s.problem.Output}, nil
}

// None of the folder formats describes mistakes, so there is nothing to diagnose with.
func (*folderSource) mistakes() []solver.Mistake { return nil }
func (*folderSource) edgeCases() []string        { return nil }
func (*folderSource) sample() string             { return "" }

// usable returns those of some programs whose languages are installed.
func (s *folderSource) usable(programs []folder.Program) []folder.Program {
	return slices.DeleteFunc(slices.Clone(programs), func(p folder.Program) bool { return !s.canRun(p) })
}

func (s *folderSource) canRun(p folder.Program) bool {
	return p.Language != nil && s.judge.Has(p.Language) == nil
}

func (s *folderSource) reference() (folder.Program, error) {
	if usable := s.usable(s.problem.References); len(usable) > 0 {
		return usable[0], nil
	}
	if len(s.problem.References) == 0 {
		return folder.Program{}, &folder.Fault{Why: solver.Say("folder.no_reference")}
	}
	return folder.Program{}, &folder.Fault{File: s.problem.References[0].Name, Why: solver.Say("folder.language")}
}

func (s *folderSource) solve(input string) (answer string, took time.Duration, err error) {
	reference, err := s.reference()
	if err != nil {
		return "", 0, err
	}
	limits := reference.Language.Allowance.Apply(s.problem.Limits)
	limits.Time *= 2
	return s.output(reference, invocation{input: input, limits: limits})
}

// validate returns why a validator rejects a test's input, or nil.
func (s *folderSource) validate(t test) (rejection *folder.Fault, took time.Duration, err error) {
	validStatus := 0
	if s.problem.Format == folder.ICPC {
		validStatus = icpcAccept
	}
	for _, validator := range s.usable(s.problem.Validators) {
		result, err := s.run(validator, invocation{input: t.input, args: t.rule.Validation.For(validator)})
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
		t := test{name: c.Input, rule: c.Rule, load: func(t *test) error { return s.loadCase(c, t) }}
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

func (s *folderSource) caseInput(c folder.Case) (string, error) {
	if c.Maker == nil {
		return s.problem.Read(c.Input)
	}
	input, _, err := s.output(*c.Maker, invocation{})
	return input, err
}

func (s *folderSource) loadCase(c folder.Case, t *test) (err error) {
	t.input, err = s.caseInput(c)
	if err != nil {
		return err
	}
	if c.Answer != "" {
		t.expected, err = s.problem.Read(c.Answer)
		return err
	}
	t.expected, _, err = s.solve(t.input)
	return err
}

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

// checkInput passes over a generated input that is not valid. A fixed one is the problem's fault.
func (s *folderSource) checkInput(t test) (*folder.Fault, error) {
	rejection, _, err := s.validate(t)
	if rejection != nil && t.name != "" {
		return nil, &folder.Fault{File: t.name, Why: rejection.Text()}
	}
	return rejection, err
}

func (s *folderSource) shrinkPlan() shrinkPlan {
	if len(s.usable(s.problem.Validators)) == 0 || len(s.problem.Generators) == 0 {
		return shrinkPlan{}
	}
	// The budget is large, since most candidates are not valid.
	return shrinkPlan{shrinkers: shrink.Steps, budget: 20 * time.Second}
}

func (s *folderSource) grade(t test, got string) (grade, error) {
	switch {
	case s.problem.Checker != nil:
		return s.runChecker(t, got)
	case !t.rule.Tokens:
		return gradeLines(t.expected, got), nil
	case t.rule.Matches(t.expected, got):
		return grade{verdict: Accepted}, nil
	}
	return grade{verdict: WrongAnswer, loose: t.rule.Tolerant}, nil
}

func (s *folderSource) runChecker(t test, got string) (grade, error) {
	call := testcaseACCheck(t, got)
	verdicts := map[int]Verdict{0: Accepted, 1: WrongAnswer, 2: WrongAnswer}
	if s.problem.Format == folder.ICPC {
		call = icpcCheck(t, got)
		verdicts = map[int]Verdict{icpcAccept: Accepted, icpcReject: WrongAnswer}
	}
	result, err := s.run(*s.problem.Checker, call)
	if err != nil {
		return grade{}, err
	}
	verdict, known := verdicts[result.Exit]
	if !known {
		return grade{}, exitFault(*s.problem.Checker, result)
	}
	said := string(result.Stderr)
	if len(result.Files) > 0 {
		said = string(result.Files[0].Data) + said
	}
	return grade{verdict: verdict, remark: firstLine(faultLine, said), loose: true}, nil
}

func icpcCheck(t test, got string) invocation {
	const feedback = "judgemessage.txt"
	return invocation{
		input:   got,
		args:    append([]string{"input", "answer", "feedback/"}, t.rule.Flags...),
		files:   []sandbox.File{textFile("input", t.input), textFile("answer", t.expected), textFile("feedback/"+feedback, "")},
		collect: []string{feedback},
	}
}

// testcaseACCheck trims both outputs, since those checkers count on no white space at any end.
func testcaseACCheck(t test, got string) invocation {
	return invocation{
		args:  []string{"input", "output", "answer"},
		files: []sandbox.File{textFile("input", t.input), textFile("output", trimEnds(got)), textFile("answer", trimEnds(t.expected))},
	}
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

// limits returns the problem's, with a time limit that may have to be measured.
func (s *folderSource) limits() (solver.Limits, error) {
	const (
		mostTimed  = 4
		unmeasured = 2 * time.Second
	)
	limits := s.problem.Limits
	if s.problem.TimeFactor == 0 {
		return limits, nil
	}
	references := s.usable(s.problem.References)
	if len(references) == 0 {
		limits.Time = unmeasured
		return limits, nil
	}
	slowest, err := s.slowestTime(references[:min(len(references), mostTimed)])
	if err != nil {
		return limits, fmt.Errorf("timing the references: %w", err)
	}
	scaled := time.Duration(float64(slowest) * s.problem.TimeFactor)
	limits.Time = min(scaled.Truncate(time.Second)+time.Second, time.Minute)
	return limits, nil
}

// slowestTime returns the longest that any of the programs takes on a fixed test.
func (s *folderSource) slowestTime(programs []folder.Program) (time.Duration, error) {
	identity, err := s.identity(programs...)
	if err != nil {
		return 0, err
	}
	for _, c := range s.problem.Cases {
		input, err := s.problem.Read(c.Input)
		if err != nil {
			return 0, err
		}
		identity = hashOf(identity, input)
	}
	return cached(s.cache, "time-"+identity, func() (slowest time.Duration, err error) {
		for _, p := range programs {
			times, err := mapAll(s.judge.parallelism, s.problem.Cases, func(c folder.Case) (time.Duration, error) {
				input, _ := s.problem.Read(c.Input) // it was read just now
				_, took, err := s.output(p, invocation{input: input, limits: s.problem.Limits})
				return took, err
			})
			if err != nil {
				return 0, err
			}
			slowest = slices.Max(append(times, slowest))
		}
		return slowest, nil
	})
}
