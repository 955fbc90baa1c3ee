package judge

import (
	"slices"
	"sync/atomic"
	"time"
)

// The search is bounded in CPU time, so that a busy host finds what an idle one would.
const (
	shrinkTime = 6 * time.Second
	// leastCost is what a run counts for at least, which bounds their number.
	leastCost = 5 * time.Millisecond
)

// shrink returns the simplest input that it can find which fails as the first does,
// and whether no simpler one was left to try.
func (e *exam) shrink(first run) (smallest run, complete bool, err error) {
	t := trial{limits: e.limits}
	// An input that is only just too slow would prove nothing to someone who tries it.
	if first.verdict == TimeLimit {
		t.limits.Time += t.limits.Time / 4
	}
	same := func(r run) bool { return r.verdict == first.verdict && (r.costly() || r.Signal == first.Signal) }
	smallest, tried := first, map[string]bool{}
	for _, r := range e.seen {
		if tried[r.input] = !same(r); same(r) && len(r.input) < len(smallest.input) {
			smallest = r
		}
	}
	var spent atomic.Int64
	overspent := func() bool { return time.Duration(spent.Load()) > shrinkTime }
	for {
		untried := slices.DeleteFunc(e.problem.Simpler(smallest.input), func(input string) bool { return tried[input] })
		if len(untried) == 0 || overspent() {
			return smallest, len(untried) == 0, nil
		}
		runs, err := e.runUntil(untried, t, func(r run) bool {
			cost := max(r.Time, leastCost)
			if r.verdict == TimeLimit {
				cost = t.limits.Time // it may have slept
			}
			spent.Add(int64(cost))
			return same(r) || overspent()
		})
		if err != nil {
			return smallest, false, err
		}
		for _, r := range runs {
			if tried[r.input] = true; same(r) {
				smallest = r
			}
		}
	}
}
