package judge

import (
	"context"
	"errors"
	"slices"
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
func (j *Judge) Solve(ctx context.Context, problem *folder.Problem, input string) (string, error) {
	b, err := j.open(ctx, problem)
	if err != nil {
		return "", err
	}
	defer b.close()
	t, err := b.testOfMembers(input)
	return t.expected, err
}

// testOfMembers takes an input as people paste it. Validators are strict about white space.
func (b *brought) testOfMembers(input string) (t test, err error) {
	t = test{input: trimEnds(strings.TrimLeft(input, "\r\n")) + "\n", rule: b.problem.Rule}
	reference, err := b.reference()
	if err == nil {
		_, err = b.get(reference)
	}
	if err != nil {
		return t, err
	}
	objection, _, err := b.objection(t)
	if objection != nil {
		return t, InvalidInput{objection}
	} else if err != nil {
		return t, err
	}
	t.expected, _, err = b.solve(t.input)
	if fault, ok := errors.AsType[*folder.Fault](err); ok && len(b.usable(b.problem.Validators)) == 0 {
		return t, InvalidInput{fault}
	}
	return t, err
}

// CheckAnswer marks a member's answer to an input.
func (j *Judge) CheckAnswer(ctx context.Context, problem *folder.Problem, input, answer string) (Result, error) {
	b, err := j.open(ctx, problem)
	if err != nil {
		return Result{}, err
	}
	defer b.close()
	t, err := b.testOfMembers(input)
	if err != nil {
		return Result{}, err
	}
	m, err := b.mark(t, answer+"\n")
	return Result{Verdict: m.verdict, Expected: Printable(t.expected), Got: Printable(answer), Said: m.remark, Loose: m.loose}, err
}

// Generate returns a valid input for a seed: a generator's, or for the large and edge
// sizes one of the fixed tests, if there are such.
func (j *Judge) Generate(ctx context.Context, problem *folder.Problem, size solver.Size, seed uint64) (input string, err error) {
	b, err := j.open(ctx, problem)
	if err != nil {
		return "", err
	}
	defer b.close()
	fixed := slices.DeleteFunc(slices.Clone(problem.Cases), func(c folder.Case) bool {
		return size == solver.Small || (c.Maker != nil) != (size == solver.Large) || c.Input == "" || len(problem.Generators) == 0
	})
	if len(fixed) == 0 {
		input, _, err = b.generate(seed)
	} else if c := fixed[(seed-1)%uint64(len(fixed))]; c.Maker != nil {
		input, _, err = b.output(*c.Maker, call{})
	} else {
		input, err = problem.Read(c.Input)
	}
	if err != nil {
		return "", err
	}
	objection, _, err := b.objection(test{input: input, rule: problem.Rule})
	if objection != nil {
		return "", objection
	}
	return input, err
}

// Verify runs a problem's own solutions, and returns every fault that it finds. step is
// told of each solution's verdict.
func (j *Judge) Verify(ctx context.Context, problem *folder.Problem, step func(name string, verdict Verdict)) (faults []*folder.Fault, err error) {
	// note keeps a fault, once, and passes any other error on.
	note := func(err error) error {
		fault, ok := errors.AsType[*folder.Fault](err)
		if !ok {
			return err
		} else if !slices.ContainsFunc(faults, func(known *folder.Fault) bool { return known.File == fault.File }) {
			faults = append(faults, fault)
		}
		return nil
	}
	b, err := j.open(ctx, problem)
	if err != nil {
		return faults, note(err)
	}
	defer b.close()
	faults = slices.Clone(problem.Doubts)
	if err := b.verifyTests(note); err != nil {
		return faults, err
	}
	for _, example := range problem.Examples {
		if len(b.usable([]folder.Program{example.Program})) == 0 {
			step(example.Name, "")
		} else if err := note(b.verifyExample(example, step)); err != nil {
			return faults, err
		}
	}
	return faults, nil
}

// verifyTests reads and validates every input.
func (b *brought) verifyTests(note func(error) error) error {
	tests, err := b.tests()
	if err != nil {
		return note(err)
	}
	problems, _ := until(b.judge.lanes, tests, func(t test) (fault, never error) { return b.verifyTest(t), nil }, func(error) bool { return false })
	for _, problem := range problems {
		if err := note(problem); err != nil {
			return err
		}
	}
	return nil
}

func (b *brought) verifyTest(t test) error {
	if t.load != nil {
		if err := t.load(&t); err != nil {
			return err
		}
	}
	objection, err := b.objectionTo(t)
	if objection != nil {
		return generatesInvalid(objection)
	}
	return err
}

func (b *brought) verifyExample(example folder.Example, step func(string, Verdict)) error {
	built, err := b.get(example.Program)
	if err != nil {
		return err
	}
	e, err := b.exam(built.program)
	if err != nil {
		return err
	}
	e.boxes, e.brief = built.boxes, true
	result, err := e.sit(nil)
	if err != nil {
		return err
	}
	if step(example.Name, result.Verdict); slices.Contains(example.Expect, string(result.Verdict)) {
		return nil
	}
	why := solver.Say("folder.verdict")
	if result.Test != "" {
		why = solver.Say("folder.verdict_on").With("test", result.Test)
	}
	return &folder.Fault{File: example.Name, Why: why.With("got", string(result.Verdict)).With("want", strings.Join(example.Expect, ", "))}
}
