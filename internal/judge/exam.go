package judge

import (
	"regexp"
	"slices"

	"moobot/internal/sandbox"
	"moobot/internal/verdict"
	"moobot/solver"
)

var threadDied = regexp.MustCompile(`(?m)^Exception in thread `)

// libraryRoom is the address space that a program needs beside its own arrays.
const libraryRoom = 32 << 20

// exam is one program's judging.
type exam struct {
	problem *solver.Problem
	program *program
	limits  solver.Limits
	lanes   lanes
	// seen is every run under the problem's own limits, as evidence for a diagnosis.
	seen []run
}

func (e *exam) runUntil(inputs []string, t trial, stop func(run) bool) ([]run, error) {
	runs, err := e.lanes.until(inputs, func(box *sandbox.Box, input string) (run, error) { return e.try(box, input, t) }, stop)
	if t.limits == e.limits {
		e.seen = append(e.seen, runs...)
	}
	return runs, err
}

// again runs an input once more, and watches it.
func (e *exam) again(input string) (run, error) {
	return e.try(e.lanes[0], input, trial{limits: e.limits, watch: true})
}

func (e *exam) sit(shrinking func()) (Result, error) {
	result := Result{Verdict: Accepted, Language: e.program.language.ID, Limits: e.limits}
	if size := e.program.staticSize(); size > (sandbox.Limits{Memory: e.limits.Memory}).Mapped()-libraryRoom {
		result.Verdict, result.Cause, result.Memory = MemoryLimit, StaticArrays, size
		return result, nil
	}
	first, rerun, err := e.firstFailure(&result)
	if err != nil || first == nil {
		return result, err
	}
	if !alike(*first, rerun) {
		return e.unsteady(result, *first, rerun), nil
	}
	if shrinking != nil {
		shrinking()
	}
	if err := e.gatherEvidence(*first, &result); err != nil {
		return result, err
	}
	smallest, complete, err := e.shrink(*first)
	if err != nil {
		return result, err
	}
	if smallest.input != first.input {
		confirmed, err := e.again(smallest.input)
		switch {
		case err != nil:
			return result, err
		case alike(smallest, confirmed):
			rerun = confirmed
		case !smallest.costly() && !confirmed.costly():
			return e.unsteady(result, smallest, confirmed), nil
		default:
			complete = false // the smaller input lies right at a limit
		}
	}
	result = e.describe(result, rerun)
	if result.Smallest = complete; result.File == "" {
		result.Mistakes = e.diagnose(rerun)
	}
	return result, nil
}

// firstFailure returns the first test that fails, with its rerun, or nil. A test
// that is too slow only once has passed: CPU time varies with what else the host does.
func (e *exam) firstFailure(result *Result) (first *run, rerun run, err error) {
	for left := tests(e.problem); len(left) > 0; {
		runs, err := e.runUntil(left, trial{limits: e.limits}, run.failed)
		if err != nil {
			return nil, rerun, err
		}
		last := &runs[len(runs)-1]
		if last.failed() {
			if rerun, err = e.again(last.input); err != nil {
				return nil, rerun, err
			}
			if last.verdict == TimeLimit {
				*last, e.seen[len(e.seen)-1] = rerun, rerun
			}
		}
		for _, r := range runs {
			result.Tests, result.Time, result.Memory = result.Tests+1, max(result.Time, r.Time), max(result.Memory, r.Memory)
		}
		if left = left[len(runs):]; last.failed() {
			return last, rerun, nil
		}
	}
	return nil, rerun, nil
}

// gatherEvidence runs the edge cases that are left, which tell the known mistakes apart.
func (e *exam) gatherEvidence(first run, result *Result) error {
	if first.costly() {
		return nil
	}
	edges := slices.DeleteFunc(e.problem.Generator.Edges(), func(edge string) bool {
		return slices.ContainsFunc(e.seen, func(r run) bool { return r.input == edge })
	})
	runs, err := e.runUntil(edges, trial{limits: e.limits}, run.costly)
	result.Tests += len(runs)
	return err
}

// alike reports whether two runs on one input came to the same.
func alike(a, b run) bool {
	switch {
	case a.unanswered() && b.unanswered():
		return true // endless recursion may use up its stack, its memory or its time first
	case a.verdict == WrongAnswer, a.verdict == PresentationError:
		return a.verdict == b.verdict && verdict.Compare(a.got, b.got).Kind == verdict.Same
	}
	return a.verdict == b.verdict
}

// unsteady describes a failure that came out otherwise on the rerun.
func (e *exam) unsteady(result Result, first, rerun run) Result {
	first.Opened = rerun.Opened
	result = e.describe(result, first)
	result.Rerun = &Rerun{Verdict: rerun.verdict, Got: shown(rerun.got)}
	return result
}

func (e *exam) describe(result Result, r run) Result {
	result.Verdict, result.Input, result.Expected, result.Got = r.verdict, r.input, r.expected, shown(r.got)
	// A program that passes a test has found its input, whatever else it tried first.
	if e.always(run.failed) {
		result.File = solver.Clip(shown(e.otherFile(r)), 100)
	}
	switch {
	case r.verdict == RuntimeError && r.Overreached && r.Signal != "" && e.program.language.Overhead == 0:
		result.Verdict = MemoryLimit // malloc returned NULL, and the program used it
	case r.verdict == RuntimeError:
		result.Signal, result.Exit, result.Said = r.Signal, r.Exit, endOfTrace(string(r.Stderr))
		if r.Exit != 0 && result.Said == "" && verdict.Compare(r.expected, r.got).Kind == verdict.Same {
			result.Cause = OnlyStatus
		}
	case r.Exceeded == sandbox.IdleLimit:
		result.Cause = Idle
	case r.Exceeded == sandbox.FileLimit:
		result.Cause = ManyFiles
	}
	return result
}
