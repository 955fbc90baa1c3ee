package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/solver"
)

// The bounds on a problem's generated tests. Past either, it has fewer.
const (
	stressCount  = 500
	generateTime = time.Minute
	generateSize = 64 << 20
)

// generatedTest is a test as the cache keeps it.
type generatedTest struct {
	Input, Answer string
	seed          uint64
	took          time.Duration
	rejection     *folder.Fault
}

// generateBudget is what generating has used so far.
type generateBudget struct {
	took time.Duration
	size int
}

// charge counts a test, and reports whether the budget is used up.
func (b *generateBudget) charge(t generatedTest) bool {
	b.took += t.took
	b.size += len(t.Input) + len(t.Answer)
	return b.took > generateTime || b.size > generateSize
}

func seedsFrom(first, last uint64) (seeds []uint64) {
	for seed := first; seed <= last; seed++ {
		seeds = append(seeds, seed)
	}
	return seeds
}

// generatesInvalid blames the generators for an input that the validator rejects.
func generatesInvalid(rejection *folder.Fault) error {
	return &folder.Fault{Why: solver.Say("folder.generates_invalid").Nest("why", rejection.Text())}
}

// generate runs the generator that a seed falls to.
func (s *folderSource) generate(seed uint64) (input string, took time.Duration, err error) {
	generators := s.usable(s.problem.Generators)
	if len(generators) == 0 {
		return "", 0, &folder.Fault{Why: solver.Say("folder.no_generator")}
	}
	return s.output(generators[seed%uint64(len(generators))], invocation{args: []string{strconv.FormatUint(seed, 10)}})
}

// generated returns the different generated tests, the shortest first.
func (s *folderSource) generated() ([]generatedTest, error) {
	if len(s.problem.Generators) == 0 {
		return nil, nil
	}
	reference, err := s.reference()
	if err != nil {
		return nil, err
	}
	programs := append(s.usable(s.problem.Generators), reference)
	identity, err := s.identity(programs...)
	if err != nil {
		return nil, err
	}
	return cached(s.cache, "tests-"+identity, func() ([]generatedTest, error) {
		// Built side by side now, they need not wait for each other later.
		if _, err := mapAll(s.judge.parallelism, programs, s.compiled); err != nil {
			return nil, err
		}
		var spent generateBudget
		made, err := mapUntil(s.judge.parallelism, seedsFrom(1, testCount), s.generateTest, spent.charge)
		if err != nil {
			return nil, err
		}
		return distinctValid(made)
	})
}

// distinctValid sorts tests by length. It fails if most were rejected.
func distinctValid(made []generatedTest) ([]generatedTest, error) {
	var valid []generatedTest
	var rejections []*folder.Fault
	for _, t := range made {
		if t.rejection != nil {
			rejections = append(rejections, t.rejection)
		} else {
			valid = append(valid, t)
		}
	}
	if len(valid) < len(made)/2 {
		return nil, generatesInvalid(rejections[0])
	}
	slices.SortFunc(valid, func(a, b generatedTest) int {
		return cmp.Or(len(a.Input)-len(b.Input), strings.Compare(a.Input, b.Input))
	})
	return slices.CompactFunc(valid, func(a, b generatedTest) bool { return a.Input == b.Input }), nil
}

func (s *folderSource) generateTest(seed uint64) (generatedTest, error) {
	input, generating, err := s.generate(seed)
	if err != nil {
		return generatedTest{}, fmt.Errorf("generating from seed %d: %w", seed, err)
	}
	answer, solving, err := s.solve(input)
	if err == nil {
		return generatedTest{Input: input, Answer: answer, seed: seed, took: generating + solving}, nil
	}
	rejection, _, _ := s.validate(test{input: input}) // if that fails too, the first fault stands
	if rejection != nil {
		return generatedTest{rejection: rejection}, nil
	}
	return generatedTest{}, fmt.Errorf("solving the input of seed %d: %w", seed, err)
}

// stressProgress is how far a stress test has come.
type stressProgress struct {
	nextSeed uint64
	// seen has the hash of each input so far, with a seed that gave it.
	seen  map[string]uint64
	spent generateBudget
}

func newStressProgress(first []generatedTest) *stressProgress {
	progress := &stressProgress{nextSeed: testCount + 1, seen: map[string]uint64{}}
	for _, t := range first {
		progress.seen[hashOf(t.Input)] = t.seed
	}
	return progress
}

// ignoresSeed reports whether a stress test had few different inputs because its generator always
// prints the same, or goes by something else than its seed, such as the clock.
func (s *folderSource) ignoresSeed() (bool, error) {
	const mostRepeated = 5
	if s.stress == nil || len(s.stress.seen) > int(s.stress.nextSeed)/2 {
		return false, nil
	}
	seeds := slices.Sorted(maps.Values(s.stress.seen))
	for _, seed := range seeds[:min(len(seeds), mostRepeated)] {
		input, _, err := s.generate(seed)
		if err != nil {
			return false, fmt.Errorf("generating from seed %d again: %w", seed, err)
		}
		if s.stress.seen[hashOf(input)] != seed {
			return true, nil
		}
	}
	return len(seeds) == 1, nil
}

// moreTests returns a stress test's next batch that has a new input.
func (s *folderSource) moreTests() (tests []test) {
	if s.stress == nil {
		return nil
	}
	for len(tests) == 0 && s.stress.nextSeed <= stressCount && s.stress.spent.took <= generateTime {
		tests = s.stressBatch()
	}
	return tests
}

// stressBatch makes tests before any of them runs, so that which of two equal inputs
// counts depends only on their seeds.
func (s *folderSource) stressBatch() (tests []test) {
	const batchSize = 50
	progress := s.stress
	progress.spent.size = 0 // the last batch is no longer in memory
	seeds := seedsFrom(progress.nextSeed, min(progress.nextSeed+batchSize-1, stressCount))
	_, err := mapUntil(s.judge.parallelism, seeds, s.generateTest, func(made generatedTest) bool {
		progress.nextSeed++
		if hash := hashOf(made.Input); progress.seen[hash] == 0 {
			progress.seen[hash] = made.seed
			tests = append(tests, test{input: made.Input, expected: made.Answer, rule: s.problem.Rule})
		}
		return progress.spent.charge(made)
	})
	if err != nil {
		// It counts only if the tests before it pass.
		tests = append(tests, test{load: func(*test) error { return err }})
	}
	return tests
}
