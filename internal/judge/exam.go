package judge

import (
	"slices"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/internal/verdict"
	"moobot/solver"
)

// libraryRoom is the address space that a program needs beside its own arrays.
const libraryRoom = 32 << 20

// exam is one program's judging.
type exam struct {
	paper paper
	// problem is set if it is a built-in one, whose mistakes are known.
	problem *solver.Problem
	// files is the stem of the contest's file names, or "".
	files string
	// output caps a test's output, or is 0.
	output int64
	limits solver.Limits
	// brief is set if only the verdict is wanted.
	brief bool

	program *program
	boxes   *boxes
	lanes   int
	// seen is every run under the problem's own limits, as evidence for a diagnosis.
	seen      []run
	passedAny bool
}

func (e *exam) runUntil(tests []test, how trial, stop func(run) bool) ([]run, error) {
	runs, err := until(e.lanes, tests, func(t test) (run, error) { return e.try(t, how) }, stop)
	if how.limits == e.limits && e.problem != nil {
		e.seen = append(e.seen, runs...)
	}
	return runs, err
}

// again runs a test once more, and watches it.
func (e *exam) again(r run) (run, error) { return e.try(r.test, trial{limits: e.limits, watch: true}) }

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
	if e.brief || e.paper.shrinkers() == nil || len(first.input) > maxKept {
		return e.describe(result, rerun), nil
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
		confirmed, err := e.again(smallest)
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
	if result.Smallest = complete && e.problem != nil; result.File == "" && e.problem != nil {
		result.Mistakes = e.diagnose(rerun)
	}
	return result, nil
}

// firstFailure returns the first test that fails, with its rerun, or nil. A test
// that is too slow only once has passed: CPU time varies with what else the host does.
func (e *exam) firstFailure(result *Result) (first *run, rerun run, err error) {
	left, err := e.paper.tests()
	var objections []*folder.Fault
	for err == nil && len(left) > 0 {
		var runs []run
		if runs, err = e.runUntil(left, trial{limits: e.limits}, run.failed); err != nil {
			break
		}
		last := &runs[len(runs)-1]
		if left = left[len(runs):]; last.failed() {
			var objection *folder.Fault
			if objection, err = e.paper.objectionTo(last.test); objection != nil {
				last.verdict, objections = "", append(objections, objection)
			} else if err == nil {
				rerun, err = e.confirm(last)
			}
		}
		for _, r := range runs {
			if r.verdict != "" {
				result.Tests, result.Time, result.Memory = result.Tests+1, max(result.Time, r.Time), max(result.Memory, r.Memory)
			}
			e.passedAny = e.passedAny || r.verdict == Accepted
		}
		if err == nil && last.failed() {
			return last, rerun, nil
		}
	}
	// A generator may slip now and then. More than that, and a pass would mean nothing.
	if err == nil && len(objections) > result.Tests/10 {
		err = generatesInvalid(objections[0])
	}
	return nil, rerun, err
}

// confirm runs a failed test again, and takes the failure back if it does not count.
func (e *exam) confirm(failure *run) (rerun run, err error) {
	if rerun, err = e.again(*failure); err == nil && failure.verdict == TimeLimit {
		if *failure = rerun; e.seen != nil {
			e.seen[len(e.seen)-1] = rerun
		}
	}
	return rerun, err
}

// gatherEvidence runs the edge cases that are left, which tell the known mistakes apart.
func (e *exam) gatherEvidence(first run, result *Result) error {
	if first.costly() || e.problem == nil {
		return nil
	}
	edges := slices.DeleteFunc(e.problem.Generator.Edges(), func(edge string) bool {
		return slices.ContainsFunc(e.seen, func(r run) bool { return r.input == edge })
	})
	runs, err := e.runUntil(builtin{e.problem}.testsOn(edges), trial{limits: e.limits}, run.costly)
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
	result.Rerun = &Rerun{Verdict: rerun.verdict, Got: Printable(rerun.got[:min(len(rerun.got), maxKept)])}
	return result
}

func (e *exam) describe(result Result, r run) Result {
	result.Verdict, result.Test, result.Said, result.Loose, result.Output = r.verdict, r.name, r.remark, r.loose, e.outputLimit(r.test)
	if result.Unshown = max(len(r.input), len(r.expected)) > maxKept; !result.Unshown {
		result.Input, result.Expected, result.Got = Printable(r.input), Printable(r.expected), Printable(r.got)
	}
	// A program that passes a test has found its input, whatever else it tried first.
	if !e.passedAny && e.always(run.failed) {
		result.File = solver.Clip(Printable(e.otherFile(r)), 100)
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
