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

// Verify runs a problem's own solutions, and returns every fault that it finds. step is
// told of each solution's verdict.
func (j *Judge) Verify(ctx context.Context, problem *folder.Problem, step func(name string, verdict Verdict)) (faults []*folder.Fault, err error) {
	defer catchPanic(&err)
	var found faultList
	source, err := j.openFolder(ctx, problem)
	if err != nil {
		err = found.note(err)
		return found, err
	}
	defer source.close()
	found = slices.Clone(problem.Doubts)
	if err := source.verifyTests(&found); err != nil {
		return found, fmt.Errorf("verifying the tests: %w", err)
	}
	for _, example := range problem.Examples {
		if !source.canRun(example.Program) {
			step(example.Name, "")
			continue
		}
		outcome := source.verifyExample(example, step)
		if err := found.note(outcome); err != nil {
			return found, fmt.Errorf("verifying %s: %w", example.Name, err)
		}
	}
	return found, nil
}

type faultList []*folder.Fault

// note keeps each file's first fault, and returns any error that is no fault.
func (l *faultList) note(err error) error {
	fault, ok := errors.AsType[*folder.Fault](err)
	if !ok {
		return err
	}
	if !slices.ContainsFunc(*l, func(known *folder.Fault) bool { return known.File == fault.File }) {
		*l = append(*l, fault)
	}
	return nil
}

// verifyTests reads and validates every input.
func (s *folderSource) verifyTests(found *faultList) error {
	tests, err := s.tests()
	if err != nil {
		return found.note(err)
	}
	// Each test's error is its result, so that a fault does not stop the others.
	outcomes, err := mapAll(s.judge.parallelism, tests, func(t test) (outcome, err error) { return s.verifyTest(t), nil })
	if err != nil {
		return err
	}
	for _, outcome := range outcomes {
		if err := found.note(outcome); err != nil {
			return err
		}
	}
	return nil
}

func (s *folderSource) verifyTest(t test) error {
	if err := t.ensureLoaded(); err != nil {
		return err
	}
	rejection, err := s.checkInput(t)
	if rejection != nil {
		return generatesInvalid(rejection)
	}
	return err
}

func (s *folderSource) verifyExample(example folder.Example, step func(string, Verdict)) error {
	built, err := s.get(example.Program)
	if err != nil {
		return err
	}
	judging, err := s.judge.newJudging(s, built.program, built.boxes)
	if err != nil {
		return err
	}
	judging.verdictOnly = true
	result, err := judging.run(nil)
	if err != nil {
		return err
	}
	step(example.Name, result.Verdict)
	if slices.Contains(example.Expect, string(result.Verdict)) {
		return nil
	}
	why := solver.Say("folder.verdict")
	if result.Test != "" {
		why = solver.Say("folder.verdict_on").With("test", result.Test)
	}
	why = why.With("got", string(result.Verdict)).With("want", strings.Join(example.Expect, ", "))
	return &folder.Fault{File: example.Name, Why: why}
}
