package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/solver"
)

// These do for a folder's problem what a built-in one's own code does.

// InvalidInput is a member's input that a problem's validator or reference refuses.
type InvalidInput struct{ *folder.Fault }

// Text says so, and why.
func (i InvalidInput) Text() solver.Text {
	return solver.Say("folder.invalid").Nest("why", i.Fault.Text())
}

// Solve returns the reference's output for an input.
func (j *Judge) Solve(ctx context.Context, problem *folder.Problem, input string) (output string, err error) {
	defer catchPanic(&err)
	source, err := j.openFolder(ctx, problem)
	if err != nil {
		return "", err
	}
	defer source.close()
	if problem.Typed != nil {
		return source.solveCall(input)
	}
	t, err := source.pastedTest(input)
	return t.expected, err
}

// pastedTest takes an input as people paste it. Validators are strict about white space.
func (s *folderSource) pastedTest(input string) (test, error) {
	t := test{input: trimEnds(strings.TrimLeft(input, "\r\n")) + "\n", rule: s.problem.Rule}
	reference, err := s.reference()
	if err != nil {
		return test{}, err
	}
	// A reference that does not build must not be blamed on the input.
	if err := s.prepare(reference); err != nil {
		return test{}, err
	}
	rejection, _, err := s.validate(t)
	if err != nil {
		return test{}, fmt.Errorf("validating the input: %w", err)
	}
	if rejection != nil {
		return test{}, InvalidInput{rejection}
	}
	t.expected, _, err = s.solve(t.input)
	if fault, ok := errors.AsType[*folder.Fault](err); ok && len(s.usable(s.problem.Validators)) == 0 {
		return test{}, InvalidInput{fault}
	}
	if err != nil {
		return test{}, fmt.Errorf("solving the input: %w", err)
	}
	return t, nil
}

// CheckAnswer grades a member's answer to an input.
func (j *Judge) CheckAnswer(ctx context.Context, problem *folder.Problem, input, answer string) (result Result, err error) {
	defer catchPanic(&err)
	source, err := j.openFolder(ctx, problem)
	if err != nil {
		return Result{}, err
	}
	defer source.close()
	if problem.Typed != nil {
		return source.checkCall(input, answer)
	}
	t, err := source.pastedTest(input)
	if err != nil {
		return Result{}, err
	}
	return checked(source, t, answer)
}

func checked(source testSource, t test, answer string) (Result, error) {
	graded, err := source.grade(t, answer+"\n")
	if err != nil {
		return Result{}, fmt.Errorf("grading the answer: %w", err)
	}
	return Result{
		Verdict: graded.verdict, Function: source.function(), Expected: Printable(t.expected), Got: Printable(answer),
		Said: graded.remark, Loose: graded.loose, Mismatch: graded.mismatch, Unequal: graded.unequal,
	}, nil
}

// Generate returns a valid input for a seed: a generator's, or for the large and edge
// sizes one of the fixed tests, if there are such.
func (j *Judge) Generate(ctx context.Context, problem *folder.Problem, size solver.Size, seed uint64) (input string, err error) {
	defer catchPanic(&err)
	if problem.Typed != nil {
		return problem.Typed.Generate(size, seed)
	}
	source, err := j.openFolder(ctx, problem)
	if err != nil {
		return "", err
	}
	defer source.close()
	if fixed := casesOfSize(problem, size); len(fixed) > 0 {
		input, err = source.caseInput(fixed[(seed-1)%uint64(len(fixed))])
	} else {
		input, _, err = source.generate(seed)
	}
	if err != nil {
		return "", fmt.Errorf("making an input: %w", err)
	}
	rejection, _, err := source.validate(test{input: input, rule: problem.Rule})
	if err != nil {
		return "", fmt.Errorf("validating the input: %w", err)
	}
	if rejection != nil {
		return "", rejection
	}
	return input, nil
}

// casesOfSize returns the fixed tests that stand in for a generator at a size.
func casesOfSize(problem *folder.Problem, size solver.Size) (cases []folder.Case) {
	if size == solver.Small || len(problem.Generators) == 0 {
		return nil
	}
	for _, c := range problem.Cases {
		isLarge := c.Maker != nil
		if c.Input != "" && isLarge == (size == solver.Large) {
			cases = append(cases, c)
		}
	}
	return cases
}
