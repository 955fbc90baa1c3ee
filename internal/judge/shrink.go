package judge

import (
	"hash/maphash"
	"iter"
	"sync/atomic"
	"time"
)

const (
	// The search is bounded in CPU time, so that a busy host finds what an idle one would.
	// A folder's problem gets longer, since most of its candidates are not valid.
	shrinkTime, blindShrinkTime = 6 * time.Second, 20 * time.Second
	// leastCost is what a candidate counts for at least, which bounds their number.
	leastCost = 2 * time.Millisecond
	// costOfByte is for making a candidate, whether or not it is run.
	costOfByte = 20 * time.Nanosecond
	// batch is how many candidates are made at once.
	batch = 32
)

// search is the hunt for a simpler input on which a program fails in the same way.
type search struct {
	*exam
	how      trial
	smallest run
	tried    map[uint64]bool
	seed     maphash.Seed
	budget   time.Duration
	spent    atomic.Int64
}

// shrink returns the simplest failure that it can find, and whether nothing simpler was left to try.
func (e *exam) shrink(first run) (smallest run, complete bool, err error) {
	s := &search{exam: e, how: trial{limits: e.limits, probing: true}, smallest: first, tried: map[uint64]bool{}, seed: maphash.MakeSeed(), budget: shrinkTime}
	if e.problem == nil {
		s.budget = blindShrinkTime
	}
	// An input that is only just too slow would prove nothing to someone who tries it.
	if first.verdict == TimeLimit {
		s.how.limits.Time += s.how.limits.Time / 4
	}
	for _, r := range e.seen {
		if s.tried[maphash.String(s.seed, r.input)] = !s.same(r); s.same(r) && len(r.input) < len(s.smallest.input) {
			s.smallest = r
		}
	}
	// Each shrinker is used for as long as it helps, and what it does may help the others again.
	shrinkers := e.paper.shrinkers()
	for i, fruitless := 0, 0; fruitless < len(shrinkers) && !s.overspent(); {
		found, err := s.improve(shrinkers[i](s.smallest.input))
		switch {
		case err != nil:
			return s.smallest, false, err
		case found:
			fruitless = 0
		default:
			i, fruitless = (i+1)%len(shrinkers), fruitless+1
		}
	}
	return s.smallest, !s.overspent(), nil
}

func (s *search) same(r run) bool {
	return r.verdict == s.smallest.verdict && (r.costly() || r.Signal == s.smallest.Signal)
}

func (s *search) overspent() bool { return time.Duration(s.spent.Load()) > s.budget }

// improve takes the first of the candidates that fails in the same way, if one does.
func (s *search) improve(candidates iter.Seq[string]) (found bool, err error) {
	next, stop := iter.Pull(candidates)
	defer stop()
	for more := true; more && !found && !s.overspent(); {
		var tests []test
		for len(tests) < batch && !s.overspent() {
			var input string
			if input, more = next(); !more {
				break
			}
			if s.spent.Add(int64(costOfByte) * int64(len(input))); !s.tried[maphash.String(s.seed, input)] {
				tests = append(tests, s.paper.testOn(input))
			}
		}
		runs, err := s.runUntil(tests, s.how, s.charge)
		if err != nil {
			return false, err
		}
		for i, r := range runs {
			if s.tried[maphash.String(s.seed, tests[i].input)] = true; s.same(r) {
				s.smallest, found = r, true
			}
		}
	}
	return found, nil
}

// charge counts a run against the budget, and reports whether to stop there.
func (s *search) charge(r run) bool {
	cost := max(r.Time+r.cost, leastCost)
	if r.verdict == TimeLimit {
		cost = s.how.limits.Time // it may have slept
	}
	s.spent.Add(int64(cost))
	return s.same(r) || s.overspent()
}
