package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/solver"
)

// Report is what checking a problem comes to.
type Report struct {
	folder.Review
	// TimeLimits are set if they had to be measured.
	TimeLimits TimeLimits
}

// VerifyOptions say how a problem is checked.
type VerifyOptions struct {
	// Quick runs a typed problem's solutions and slow mistakes only on its small tests, and times none.
	Quick bool
	// Step, if set, is told of each program.
	Step func(Step)
}

// Step is how one of a problem's programs has done.
type Step struct {
	Name string
	// Verdict is empty if it cannot be run here.
	Verdict Verdict
	// Note may say more.
	Note solver.Text
}

// Verify runs a problem's own solutions, and reports all that it finds.
func (j *Judge) Verify(ctx context.Context, problem *folder.Problem, options VerifyOptions) (report Report, err error) {
	defer catchPanic(&err)
	if options.Step == nil {
		options.Step = func(Step) {}
	}
	source, err := j.openFolder(ctx, problem)
	if err != nil {
		err = report.note(err)
		return report, err
	}
	defer source.close()
	report.Review = problem.Review()
	if problem.Typed != nil {
		err = source.asTyped(problem.Typed.AsFunction()).verify(options, &report)
		return report, err
	}
	if err := source.verifyTests(&report); err != nil {
		return report, fmt.Errorf("verifying the tests: %w", err)
	}
	if err := report.note(source.verifyTimeLimits(&report)); err != nil {
		return report, fmt.Errorf("measuring the time limits: %w", err)
	}
	if err := report.note(source.verifyCheckers()); err != nil {
		return report, fmt.Errorf("verifying the checkers: %w", err)
	}
	for _, validator := range problem.Validators {
		if !source.canRun(validator) {
			report.Warnings = append(report.Warnings, &folder.Fault{File: validator.Name, Why: solver.Say("folder.language")})
		}
	}
	for _, example := range problem.Examples {
		if err := report.note(source.verifyExample(source, example, options, &report)); err != nil {
			return report, fmt.Errorf("verifying %s: %w", example.Name, err)
		}
	}
	report.excusePython2(problem)
	return report, nil
}

// note keeps each file's first fault, and returns any error that is no fault.
func (r *Report) note(err error) error {
	fault, ok := errors.AsType[*folder.Fault](err)
	if !ok {
		return err
	}
	if !slices.ContainsFunc(r.Faults, func(known *folder.Fault) bool { return known.File == fault.File }) {
		r.Faults = append(r.Faults, fault)
	}
	return nil
}

// excusePython2 makes warnings of the faults of programs that are from before Python 3, where
// no verdict depends on them.
func (r *Report) excusePython2(problem *folder.Problem) {
	if problem.Format == folder.TestcaseAC { // there, tests are made with them
		return
	}
	programs := slices.Clone(problem.Validators)
	for _, example := range problem.Examples {
		programs = append(programs, example.Program)
	}
	for _, program := range programs {
		at := slices.IndexFunc(r.Faults, func(fault *folder.Fault) bool { return fault.File == program.Name })
		if at >= 0 && problem.LooksLikePython2(program) {
			r.Faults = slices.Delete(r.Faults, at, at+1)
			r.Warnings = append(r.Warnings, &folder.Fault{File: program.Name, Why: solver.Say("folder.python2")})
		}
	}
}

// verifyTests reads and validates every input.
func (s *folderSource) verifyTests(report *Report) error {
	tests, err := s.tests()
	if err != nil {
		return report.note(err)
	}
	// Each test's error is its result, so that a fault does not stop the others.
	outcomes, err := mapAll(s.judge.parallelism, tests, func(t test) (outcome, err error) { return s.verifyTest(t), nil })
	if err != nil {
		return err
	}
	for _, outcome := range outcomes {
		if err := report.note(outcome); err != nil {
			return err
		}
	}
	return nil
}

func (s *folderSource) verifyTest(t test) error {
	if err := t.ensureLoaded(); err != nil {
		return err
	}
	rejection, _, err := s.validate(t)
	switch {
	case rejection == nil:
		return err
	case t.name == "":
		return generatesInvalid(rejection)
	}
	return &folder.Fault{File: t.name, Why: rejection.Text()}
}

func (s *folderSource) verifyTimeLimits(report *Report) error {
	if s.problem.TimeFactor == 0 {
		return nil
	}
	anyPasses := false
	for _, reference := range s.usable(s.problem.References) {
		t, err := s.measure(reference)
		if err != nil {
			return err
		}
		anyPasses = anyPasses || t.Passes
	}
	if !anyPasses {
		report.Warnings = append(report.Warnings, &folder.Fault{Why: solver.Say("folder.unmeasured")})
	}
	report.TimeLimits = s.judge.KnownTimeLimits(s.problem)
	return nil
}

// verifyCheckers finds a broken checker in a problem that has no solution to show it up.
func (s *folderSource) verifyCheckers() error {
	for _, checker := range s.problem.Checkers {
		if err := s.prepare(checker); err != nil {
			return err
		}
		if _, err := s.conventionOf(checker); err != nil {
			return err
		}
	}
	return nil
}

func (s *folderSource) verifyExample(tests testSource, example folder.Example, options VerifyOptions, report *Report) error {
	if !s.canRun(example.Program) {
		options.Step(Step{Name: example.Name})
		return nil
	}
	built, err := s.compiled(example.Program)
	if err != nil {
		return err
	}
	judging, err := s.judge.newJudging(tests, built.program, built.boxes)
	if err != nil {
		return err
	}
	judging.verdictOnly = true
	result, err := judging.run(nil)
	if err != nil {
		return err
	}
	step := Step{Name: example.Name, Verdict: result.Verdict}
	if s.problem.Typed != nil {
		step.Note, err = reviewResult(s.problem.Typed, example, result, options.Quick)
	}
	options.Step(step)
	if slices.Contains(example.Expect, string(result.Verdict)) {
		return err
	}
	why := solver.Say("folder.verdict")
	if result.Test != "" {
		why = solver.Say("folder.verdict_on").With("test", result.Test)
	}
	why = why.With("got", string(result.Verdict)).With("want", strings.Join(example.Expect, ", "))
	if result.Verdict == TimeLimit && example.Language.ID == "py" && s.problem.Format != folder.TestcaseAC && s.problem.Typed == nil {
		report.Warnings = append(report.Warnings, &folder.Fault{File: example.Name, Why: solver.Say("folder.pypy").Nest("why", why)})
		return nil
	}
	return &folder.Fault{File: example.Name, Why: why}
}
