package judge

import (
	"fmt"
	"slices"
	"sync/atomic"

	"moobot/internal/judge/sandbox"
	"moobot/internal/judge/shared"
)

const (
	// leadTests run in fresh processes before any shares a runtime. The sample is one of
	// them, and most failures come that early.
	leadTests = 2
	// maxBatch is the most inputs that share a runtime, and minBatch the fewest that repay its start.
	maxBatch = 48
	minBatch = 4
	// sharedWindow is how many tests are run ahead, whose work is lost if the first fails.
	sharedWindow = 2 * maxBatch
	// maxCutShort is how many batches may end early before a program is no longer worth sharing.
	maxCutShort = 4
)

// sharing runs a program's small tests ahead, many to a runtime. It can only spare a test
// its fresh process, by an output that turns out right.
type sharing struct {
	boxes *boxPool
	// batch lacks its inputs.
	batch       shared.Batch
	parallelism int
	cutShort    atomic.Int32
}

// newSharing returns nil for a program that cannot share a runtime.
func (j *judging) newSharing() (*sharing, error) {
	batch, err := j.program.newBatch(j.command(test{}, j.limits))
	if batch == nil {
		return nil, err
	}
	return &sharing{boxes: j.boxes, batch: *batch, parallelism: j.parallelism}, nil
}

// newBatch returns one without inputs, or nil for a program that cannot share a runtime.
func (p *program) newBatch(fresh sandbox.Command) (*shared.Batch, error) {
	runtime := shared.For(p.language.Run)
	if runtime == nil || !runtime.Admits(p.files) {
		return nil, nil //nolint:nilnil // no sharing is no error
	}
	driver, err := p.cache.read(runtime.Keeps)
	if err != nil || driver == nil {
		return nil, err
	}
	return &shared.Batch{Runtime: runtime, Driver: driver, Fresh: fresh}, nil
}

// runAhead returns the tests to run next. Unless they are the first, those that may share
// a runtime have their shared runs by then.
func (s *sharing) runAhead(tests []test, first bool) ([]test, error) {
	switch {
	case s == nil || s.cutShort.Load() >= maxCutShort:
		return tests, nil
	case first:
		return tests[:min(len(tests), leadTests)], nil
	}
	window := tests[:min(len(tests), sharedWindow)]
	batches := slices.Collect(slices.Chunk(loadSmall(window), maxBatch))
	_, err := mapAll(s.parallelism, batches, func(batch []*test) (struct{}, error) { return struct{}{}, s.runBatch(batch) })
	return window, err
}

// loadSmall returns the tests that may share a runtime. It stops at the first that would be
// costly to load or to hold, should it never be needed.
func loadSmall(tests []test) (small []*test) {
	for i := range tests {
		t := &tests[i]
		if t.fresh || t.shared != nil {
			continue
		}
		if err := t.ensureLoaded(); err != nil {
			t.load = func(*test) error { return err } // it counts only when the test's turn comes
			break
		}
		if t.cost > 0 || max(len(t.input), len(t.expected)) > shared.MaxInput {
			break
		}
		small = append(small, t)
	}
	return small
}

// runBatch starts the runtime again after a test that ends it.
func (s *sharing) runBatch(tests []*test) error {
	for len(tests) >= minBatch && s.cutShort.Load() < maxCutShort {
		batch := s.batch
		for _, t := range tests {
			batch.Inputs = append(batch.Inputs, t.input)
		}
		ran, err := s.boxes.run(batch.Command())
		if err != nil {
			return fmt.Errorf("running tests in one runtime: %w", err)
		}
		runs := batch.Runs(ran)
		for i := range runs {
			tests[i].shared = &runs[i]
		}
		switch {
		case len(runs) == len(tests):
			return nil
		case ran.Exceeded != sandbox.NoLimit:
			s.cutShort.Store(maxCutShort)
			return nil
		}
		s.cutShort.Add(1)
		tests[len(runs)].fresh = true
		tests = tests[len(runs)+1:]
	}
	return nil
}

// withLargeFresh keeps the last tenth of a problem's tests, which are its largest, from sharing
// a runtime, so that the time and memory that a verdict shows are a real process's.
func withLargeFresh(tests []test) []test {
	for i := len(tests) * 9 / 10; i < len(tests); i++ {
		tests[i].fresh = true
	}
	return tests
}
