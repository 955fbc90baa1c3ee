package judge

import (
	"cmp"
	"fmt"
	"slices"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/internal/verdict"
	"moobot/solver"
)

// libraryRoom is the address space that a program needs beside its own arrays.
const libraryRoom = 32 << 20

// judging is one program's way through a problem's tests.
type judging struct {
	source testSource
	conditions
	// verdictOnly is set if no smaller input and no diagnosis are wanted.
	verdictOnly bool

	program     *program
	boxes       *boxPool
	parallelism int
	// sharing is nil if every test gets a fresh process.
	sharing *sharing
	// keepsRuns is set if there are mistakes or edge cases to hold the runs against.
	keepsRuns bool
	// seen is every run under the problem's own limits, as evidence for a diagnosis.
	seen      []testRun
	passedAny bool
	// timings are of the tests that have passed.
	timings []Timing
}

func (j *Judge) newJudging(source testSource, p *program, boxes *boxPool) (*judging, error) {
	conditions, err := source.conditions(p.language)
	if err != nil {
		return nil, fmt.Errorf("finding the limits: %w", err)
	}
	made := &judging{
		source:      source,
		conditions:  conditions,
		program:     p,
		boxes:       boxes,
		parallelism: j.parallelism,
		keepsRuns:   source.mistakes() != nil || len(source.edgeCases()) > 0,
	}
	made.sharing, err = made.newSharing()
	return made, err
}

// failure is a run that failed, and a second run of the same test.
type failure struct{ first, rerun testRun }

func (j *judging) run(onShrinking func()) (Result, error) {
	result := Result{Verdict: Accepted, Language: j.program.language.ID, Limits: j.limits, Function: j.source.function()}
	room := sandbox.Limits{Memory: j.limits.Memory}.Mapped() - libraryRoom
	if size := j.program.staticSize(); size > room {
		result.Verdict = MemoryLimit
		result.Cause = StaticArrays
		result.Memory = size
		return result, nil
	}
	failed, found, err := j.firstFailure(&result)
	switch {
	case err != nil:
		return result, fmt.Errorf("running the tests: %w", err)
	case !found:
		return result, nil
	case !sameOutcome(failed.first, failed.rerun):
		return j.describeFlaky(result, failed), nil
	case j.verdictOnly:
		return j.describe(result, failed.rerun), nil
	case failed.first.verdict == TimeLimit, // each smaller input would cost the limit again
		len(failed.first.input) > maxKept && !j.source.shrinkPlan().anySize:
		return j.explain(result, failed.rerun)
	}
	return j.investigate(result, failed, onShrinking)
}

// investigate shrinks a failure and diagnoses it, as far as the source allows.
func (j *judging) investigate(result Result, failed failure, onShrinking func()) (Result, error) {
	plan := j.source.shrinkPlan()
	if onShrinking != nil && len(plan.shrinkers) > 0 {
		onShrinking()
	}
	if err := j.runEdgeCases(failed.first, &result); err != nil {
		return result, fmt.Errorf("running the edge cases: %w", err)
	}
	smallest, complete, err := j.shrink(failed.first, plan)
	if err != nil {
		return result, fmt.Errorf("shrinking the input: %w", err)
	}
	shown := failed.rerun
	if smallest.input != failed.first.input {
		rerun, err := j.rerun(smallest)
		switch {
		case err != nil:
			return result, fmt.Errorf("confirming the shrunk input: %w", err)
		case sameOutcome(smallest, rerun):
			shown = rerun
		case !smallest.overLimit() && !rerun.overLimit():
			return j.describeFlaky(result, failure{smallest, rerun}), nil
		default:
			complete = false // the smaller input lies right at a limit
		}
	}
	result.Smallest = complete && plan.exact
	return j.explain(result, shown)
}

// explain describes a failure, and names the known mistakes behind it.
func (j *judging) explain(result Result, shown testRun) (Result, error) {
	result = j.describe(result, shown)
	if result.File != "" {
		return result, nil
	}
	found, err := j.diagnose(shown)
	if err != nil {
		return result, fmt.Errorf("naming the mistake: %w", err)
	}
	for _, m := range found {
		if m.key != "" {
			result.Mistakes = append(result.Mistakes, m.key)
		} else {
			result.Described = append(result.Described, m.words)
		}
	}
	return result, nil
}

// runUntil returns the runs up to the first for which stop holds.
func (j *judging) runUntil(tests []test, options runOptions, stop func(testRun) bool) ([]testRun, error) {
	var all []testRun
	var stopped bool
	runOne := func(t test) (testRun, error) { return j.runTest(t, options) }
	last := func(r testRun) bool { return options.untilFailure && r.failed() }
	stops := func(r testRun) bool {
		stopped = last(r) || stop(r)
		return stopped
	}
	for len(tests) > 0 && !stopped {
		window, err := j.sharing.runAhead(tests, len(all) == 0)
		if err != nil {
			return nil, err
		}
		runs, err := mapUntilLast(j.parallelism, window, runOne, stops, last)
		if err != nil {
			return nil, err
		}
		all = append(all, runs...)
		tests = tests[len(window):]
	}
	return all, nil
}

// keep adds runs to the evidence for a diagnosis.
func (j *judging) keep(runs ...testRun) {
	for _, r := range runs {
		if j.keepsRuns && r.verdict != "" {
			j.seen = append(j.seen, r)
		}
	}
}

// rerun runs a test once more, and watches which files the program opens.
func (j *judging) rerun(r testRun) (testRun, error) {
	return j.runTest(r.test, runOptions{limits: j.limits, watch: true})
}

// firstFailure runs tests until one fails in a way that counts, and adds them to result.
func (j *judging) firstFailure(result *Result) (failed failure, found bool, err error) {
	left, err := j.source.tests()
	if err != nil {
		return failure{}, false, err
	}
	left = withLargeFresh(left)
	pace := newPace(j.limits.Time)
	// A problem's own solution is expected to get the verdict of the first test that it fails.
	pace.triedLargest = j.verdictOnly
	var rejections []*folder.Fault
	for len(left) > 0 {
		runs, tryLargest, err := j.runPaced(left, pace)
		if err != nil {
			return failure{}, false, err
		}
		last := &runs[len(runs)-1]
		rerun, rejection, err := j.confirm(last)
		if err != nil {
			return failure{}, false, err
		}
		if rejection != nil {
			rejections = append(rejections, rejection)
		}
		j.tally(result, runs...)
		if last.failed() {
			return failure{*last, rerun}, true, nil
		}
		left = left[len(runs):]
		if tryLargest && len(left) > 1 {
			pace.triedLargest = true
			largest, counts := j.runLargest(left[len(left)-1])
			if counts {
				j.tally(result, largest.first)
				pace.note(largest.first)
				left = left[:len(left)-1]
			}
			if counts && largest.first.failed() {
				return largest, true, nil
			}
		}
		if len(left) == 0 {
			left = j.source.moreTests()
		}
	}
	// A generator may slip now and then. More than that, and a pass would mean nothing.
	if len(rejections) > result.Tests/10 {
		return failure{}, false, generatesInvalid(rejections[0])
	}
	return failure{}, false, nil
}

// confirm reruns the latest run if it failed, and takes back a failure that does not count:
// one on an invalid input, or one that is too slow only once, since CPU time varies with
// what else the host does.
func (j *judging) confirm(latest *testRun) (rerun testRun, rejection *folder.Fault, err error) {
	if !latest.failed() {
		return testRun{}, nil, nil
	}
	rejection, err = j.source.checkInput(latest.test)
	if err != nil {
		return testRun{}, nil, err
	}
	if rejection != nil {
		latest.verdict = ""
		return testRun{}, rejection, nil
	}
	if latest.confirmed {
		return *latest, nil, nil
	}
	rerun, err = j.rerun(*latest)
	if err != nil {
		return testRun{}, nil, err
	}
	if latest.verdict == TimeLimit {
		*latest = rerun
	}
	return rerun, nil, nil
}

func (j *judging) tally(result *Result, runs ...testRun) {
	j.keep(runs...)
	for _, r := range runs {
		if r.verdict == "" {
			continue
		}
		result.Tests++
		result.Time = max(result.Time, r.Time)
		result.Memory = max(result.Memory, r.Memory)
		if r.verdict == Accepted {
			j.passedAny = true
		}
		if r.verdict == Accepted && r.shared == nil {
			r.timing.FirstLine = cmp.Or(r.summary, r.timing.FirstLine)
			j.timings = append(j.timings, r.timing)
		}
	}
}

// runEdgeCases runs those that are left, which tell the known mistakes apart.
func (j *judging) runEdgeCases(first testRun, result *Result) error {
	if first.overLimit() {
		return nil
	}
	left := slices.DeleteFunc(j.source.edgeCases(), func(edge test) bool {
		return slices.ContainsFunc(j.seen, func(r testRun) bool { return r.input == edge.input })
	})
	runs, err := j.runUntil(left, runOptions{limits: j.limits}, testRun.overLimit)
	j.keep(runs...)
	result.Tests += len(runs)
	return err
}

// sameOutcome reports whether two runs on one input came to the same.
func sameOutcome(a, b testRun) bool {
	switch {
	case a.unanswered() && b.unanswered():
		return true // endless recursion may use up its stack, its memory or its time first
	case a.verdict == WrongAnswer, a.verdict == PresentationError:
		return a.verdict == b.verdict && verdict.Compare(a.got, b.got).Kind == verdict.Same
	}
	return a.verdict == b.verdict
}

// describeFlaky describes a failure that came out otherwise on the rerun.
func (j *judging) describeFlaky(result Result, failed failure) Result {
	failed.first.Opened = failed.rerun.Opened
	result = j.describe(result, failed.first)
	got := failed.rerun.got[:min(len(failed.rerun.got), maxKept)]
	result.Rerun = &Rerun{Verdict: failed.rerun.verdict, Got: Printable(got)}
	return result
}

func (j *judging) describe(result Result, r testRun) Result {
	result.Verdict = r.verdict
	result.Test = r.name
	result.Said = r.remark
	result.Loose = r.loose
	result.Mismatch = r.mismatch
	result.Unequal = r.unequal
	result.Output = j.outputLimit(r.test)
	result.Unshown = max(len(r.input), len(r.expected)) > maxKept
	if !result.Unshown {
		result.Input = Printable(r.input)
		result.Expected = Printable(r.expected)
		result.Got = Printable(r.got)
	}
	if r.verdict == TimeLimit {
		result.Timings = timingsUpTo(r.timing.Size, j.timings)
	}
	// A program that passes a test has found its input, whatever else it tried first.
	if !j.passedAny && j.always(testRun.failed) {
		result.File = solver.Clip(Printable(j.otherFile(r)), 100)
	}
	switch {
	case r.verdict == RuntimeError && r.Overreached && r.Signal != "" && j.program.language.Overhead == 0:
		result.Verdict = MemoryLimit // malloc returned NULL, and the program used it
	case r.verdict == RuntimeError:
		result.Signal = r.Signal
		result.Exit = r.Exit
		result.Said = endOfTrace(string(r.Stderr))
		if r.Exit != 0 && result.Said == "" && verdict.Compare(r.expected, r.got).Kind == verdict.Same {
			result.Cause = OnlyStatus
		}
	case r.Exceeded == sandbox.IdleLimit:
		result.Cause = Idle
	case r.Exceeded == sandbox.FileLimit:
		result.Cause = ManyFiles
	}
	j.program.explain(&result, r)
	if result.Slow.Size > 0 {
		result.Slow.FirstLine = cmp.Or(r.summary, result.Slow.FirstLine)
	}
	return result
}
