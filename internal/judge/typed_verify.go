package judge

import (
	"fmt"
	"slices"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/folder/typed"
	"moobot/solver"
)

// How many further small inputs the solutions and the brute force must agree on.
const (
	agreeCount      = 200
	quickAgreeCount = 20
)

// verify makes the tests, and holds each of the problem's programs against them.
func (s *typedSource) verify(options VerifyOptions, report *Report) error {
	made, err := s.suite()
	if made.Fault != nil {
		err = made.Fault
	}
	if err != nil {
		return report.note(err)
	}
	suite := made.Tests
	if err := report.note(s.typed.CheckLayout(suite)); err != nil || len(s.problem.References) == 0 {
		return err
	}
	if err := report.note(s.verifyAgreement(suite, options)); err != nil {
		return fmt.Errorf("comparing the solutions: %w", err)
	}
	small := *s
	small.suite = func() (typed.Suite, error) {
		return typed.Suite{Tests: slices.DeleteFunc(slices.Clone(suite), func(t typed.Test) bool { return !s.typed.IsSmall(t.Input) })}, nil
	}
	for _, example := range s.problem.Examples {
		source := s
		// Large tests and runs to the limit take most of the time.
		if options.Quick && (slices.Contains(example.Expect, string(Accepted)) || exhausted(example) != nil) {
			source = &small
			example.Expect = append([]string{string(Accepted)}, example.Expect...)
		}
		if err := report.note(s.verifyExample(source, example, options, report)); err != nil {
			return fmt.Errorf("verifying %s: %w", example.Name, err)
		}
	}
	return nil
}

// verifyAgreement runs the brute force and each solution on many small inputs.
func (s *typedSource) verifyAgreement(suite []typed.Test, options VerifyOptions) error {
	count := agreeCount
	if options.Quick {
		count = quickAgreeCount
	}
	reference, err := s.reference()
	if err != nil {
		return err
	}
	programs := []folder.Program{reference}
	if s.canRun(s.problem.Brute) {
		programs = append(programs, s.problem.Brute)
	}
	if !options.Quick {
		programs = append(programs, slices.DeleteFunc(s.usable(s.problem.Solutions), func(p folder.Program) bool { return p.Name == reference.Name })...)
	}
	var solvers []typed.Solver
	for _, p := range programs {
		solvers = append(solvers, s.solver(p))
	}
	inputs, err := s.typed.CheckAgreement(suite, count, solvers)
	if err == nil && s.canRun(s.problem.Brute) {
		options.Step(Step{Name: s.problem.Brute.Name, Verdict: Accepted, Note: solver.Say("typed.check.agrees").Count(inputs)})
	}
	return err
}

// reviewResult says how a typed problem's program did, and holds a solution in Python to half its time.
func reviewResult(problem *typed.Problem, example folder.Example, r Result, quick bool) (note solver.Text, err error) {
	switch {
	case r.Verdict != Accepted:
		return problem.DescribeFailure(r.Test, r.Input, r.Expected, r.Got), nil
	case quick:
		return solver.Say("typed.check.quick").Count(r.Tests), nil
	}
	note = solver.Say("typed.check.time").Num("tests", r.Tests).Num("time", int(r.Time.Milliseconds())).With("seconds", folder.Seconds(r.Limits.Time))
	if example.Language.ID == "py" && r.Time > r.Limits.Time/2 {
		return note, &folder.Fault{File: example.Name, Why: solver.Say("typed.check.slow").Nest("note", note)}
	}
	return note, nil
}
