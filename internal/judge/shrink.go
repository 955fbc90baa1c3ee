package judge

import (
	"hash/maphash"
	"iter"
	"time"
)

const (
	// leastCost is what a candidate counts for at least, which bounds their number.
	leastCost = 2 * time.Millisecond
	// costOfByte is for making a candidate, whether or not it is run.
	costOfByte = 20 * time.Nanosecond
	// batch is how many candidates are made at once, and batchSize the bytes after which no more are.
	batch     = 32
	batchSize = 256 << 10
)

// search is the hunt for a simpler input on which a program fails in the same way.
type search struct {
	*judging
	options  runOptions
	smallest testRun
	tried    map[uint64]bool
	seed     maphash.Seed
	budget   time.Duration
	spent    time.Duration
}

// shrink returns the simplest failure that it can find, and whether nothing simpler was left to try.
func (j *judging) shrink(first testRun, plan shrinkPlan) (smallest testRun, complete bool, err error) {
	s := &search{
		judging:  j,
		options:  runOptions{limits: j.limits, probing: true},
		smallest: first,
		tried:    map[uint64]bool{},
		seed:     maphash.MakeSeed(),
		budget:   plan.budget,
	}
	for _, r := range j.seen {
		same := s.same(r)
		s.tried[s.hash(r.ownInput())] = !same
		if same && len(r.input) < len(s.smallest.input) {
			s.smallest = r
		}
	}
	// Each shrinker is used for as long as it helps, and what it does may help the others again.
	var current, fruitless int
	for fruitless < len(plan.shrinkers) && !s.overspent() {
		found, err := s.improve(plan.shrinkers[current](s.smallest.ownInput()))
		switch {
		case err != nil:
			return s.smallest, false, err
		case found:
			fruitless = 0
		default:
			current = (current + 1) % len(plan.shrinkers)
			fruitless++
		}
	}
	return s.smallest, !s.overspent(), nil
}

func (s *search) hash(input string) uint64 { return maphash.String(s.seed, input) }

func (s *search) same(r testRun) bool {
	return r.verdict == s.smallest.verdict && (r.overLimit() || r.Signal == s.smallest.Signal)
}

func (s *search) overspent() bool { return s.spent > s.budget }

// improve takes the first of the candidates that fails in the same way, if one does.
func (s *search) improve(candidates iter.Seq[string]) (found bool, err error) {
	next, stop := iter.Pull(candidates)
	defer stop()
	for !found && !s.overspent() {
		tests := s.nextBatch(next)
		if len(tests) == 0 {
			break
		}
		runs, err := s.runUntil(tests, s.options, s.charge)
		if err != nil {
			return false, err
		}
		s.keep(runs...)
		for i, r := range runs {
			s.tried[s.hash(tests[i].ownInput())] = true
			if s.same(r) {
				s.smallest = r
				found = true
			}
		}
	}
	return found, nil
}

// nextBatch returns candidates that have not been tried, or none once they or the budget have run out.
func (s *search) nextBatch(next func() (string, bool)) []test {
	var inputs []string
	for size := 0; len(inputs) < batch && size < batchSize && !s.overspent(); {
		input, ok := next()
		if !ok {
			break
		}
		s.spent += costOfByte * time.Duration(len(input))
		if !s.tried[s.hash(input)] {
			inputs = append(inputs, input)
			size += len(input)
		}
	}
	return s.source.testsOn(inputs)
}

// charge counts a run against the budget, and reports whether to stop there.
func (s *search) charge(r testRun) bool {
	cost := max(r.Time+r.cost, leastCost)
	if r.verdict == TimeLimit {
		cost = s.options.limits.Time // it may have slept
	}
	s.spent += cost
	return s.same(r) || s.overspent()
}
