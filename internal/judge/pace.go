package judge

import (
	"time"

	"moobot/internal/judge/sandbox"
)

// pace keeps a program that is too slow from costing much more than one run to the limit.
// Tests run side by side only for a short time, and one that needs more is run again alone.
// Once the time starts to grow, the largest test goes ahead of the others.
type pace struct {
	limit time.Duration
	// short is the time that tests get side by side.
	short time.Duration
	// grown is a time that is well past the first test's, once that is known.
	grown        time.Duration
	triedLargest bool
}

func newPace(limit time.Duration) *pace { return &pace{limit: limit, short: limit / 12} }

// note takes a run into account, and reports whether the largest test should be next.
func (p *pace) note(r testRun) (tryLargest bool) {
	p.short = min(max(p.short, 2*r.Time), p.limit)
	if p.grown == 0 {
		p.grown = 2*r.Time + p.limit/25
	}
	return r.Time > p.grown && !p.triedLargest
}

// runPaced runs tests until one fails or is slow. The runs are as under the problem's own limits.
func (j *judging) runPaced(tests []test, p *pace) (runs []testRun, tryLargest bool, err error) {
	options := runOptions{limits: j.limits, untilFailure: true}
	options.limits.Time = p.short
	runs, err = j.runUntil(tests, options, p.note)
	if err != nil {
		return nil, false, err
	}
	last := &runs[len(runs)-1]
	if last.verdict == TimeLimit && options.limits.Time < p.limit {
		p.short = min(2*p.short, p.limit) // its CPU time says nothing if it slept
		*last, err = j.runAlone(last.test)
	}
	return runs, !last.failed() && p.note(*last), err
}

// runAlone runs a test that may be too slow. CPU time varies with what else the host does,
// so it may go on past the limit: if it still has not ended then, no second run is needed.
func (j *judging) runAlone(t test) (testRun, error) {
	if err := t.ensureLoaded(); err != nil {
		return testRun{}, err
	}
	generous := runOptions{limits: j.limits, watch: true}
	generous.limits.Time += j.limits.Time / 2
	t.shared = nil
	start := time.Now()
	r, err := j.runTest(t, generous)
	switch {
	case err != nil:
		return r, err
	case r.verdict == TimeLimit:
		r.confirmed = true
	case r.Time > j.limits.Time:
		r = testRun{test: t, grade: grade{verdict: TimeLimit}, Result: sandbox.Result{Exceeded: sandbox.CPULimit}}
	case time.Since(start) > j.limits.Time:
		return j.runTest(t, runOptions{limits: j.limits}) // it may have slept for too long
	}
	return r, nil
}

// runLargest runs the last test out of turn, and reports whether that counts: if it passes or
// is too slow. Any other failure, and any error, waits for the test's turn.
func (j *judging) runLargest(t test) (outcome failure, counts bool) {
	r, err := j.runAlone(t)
	if err != nil || r.verdict != TimeLimit {
		return failure{first: r}, err == nil && r.verdict == Accepted
	}
	rerun, _, err := j.confirm(&r)
	return failure{r, rerun}, err == nil && (r.verdict == Accepted || r.verdict == TimeLimit)
}
