package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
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
	took          time.Duration
	objection     *folder.Fault
}

// generatesInvalid blames the generators for an input that the validator objects to.
func generatesInvalid(objection *folder.Fault) error {
	return &folder.Fault{Why: solver.Say("folder.generates_invalid").Nest("why", objection.Text())}
}

// generate runs the generator that a seed falls to.
func (b *brought) generate(seed uint64) (input string, took time.Duration, err error) {
	generators := b.usable(b.problem.Generators)
	if len(generators) == 0 {
		return "", 0, &folder.Fault{Why: solver.Say("folder.no_generator")}
	}
	return b.output(generators[seed%uint64(len(generators))], call{args: []string{strconv.FormatUint(seed, 10)}})
}

// generated returns the different generated tests, the shortest first.
func (b *brought) generated() ([]generatedTest, error) {
	if len(b.problem.Generators) == 0 {
		return nil, nil
	}
	reference, err := b.reference()
	if err != nil {
		return nil, err
	}
	programs := append(b.usable(b.problem.Generators), reference)
	identity, err := b.identity(programs...)
	if err != nil {
		return nil, err
	}
	return cached(b.cache, "tests-"+identity, func() ([]generatedTest, error) {
		if _, err := until(b.judge.lanes, programs, b.get, func(*helper) bool { return false }); err != nil {
			return nil, err
		}
		seeds := make([]uint64, testCount)
		for i := range seeds {
			seeds[i] = uint64(i + 1)
		}
		var took, size atomic.Int64
		made, err := until(b.judge.lanes, seeds, b.generateTest, func(t generatedTest) bool {
			return took.Add(int64(t.took)) > int64(generateTime) || size.Add(int64(len(t.Input)+len(t.Answer))) > generateSize
		})
		var objections []*folder.Fault
		for _, t := range made {
			if t.objection != nil {
				objections = append(objections, t.objection)
			}
		}
		if err == nil && len(made)-len(objections) < len(made)/2 {
			err = generatesInvalid(objections[0])
		}
		made = slices.DeleteFunc(made, func(t generatedTest) bool { return t.objection != nil })
		slices.SortFunc(made, func(a, b generatedTest) int {
			return cmp.Or(len(a.Input)-len(b.Input), strings.Compare(a.Input, b.Input))
		})
		return slices.CompactFunc(made, func(a, b generatedTest) bool { return a.Input == b.Input }), err
	})
}

func (b *brought) generateTest(seed uint64) (t generatedTest, err error) {
	var solving time.Duration
	if t.Input, t.took, err = b.generate(seed); err != nil {
		return t, err
	}
	t.Answer, solving, err = b.solve(t.Input)
	if t.took += solving; err != nil {
		if objection, _, _ := b.objection(test{input: t.Input}); objection != nil { // if that fails too, the first fault stands
			return generatedTest{objection: objection}, nil
		}
	}
	return t, err
}

// furtherTests are a stress test's after the first hundred. They are made only if those
// have passed, and an input that has come before is passed over.
func (b *brought) furtherTests(first []generatedTest) (tests []test) {
	var seen sync.Map
	var took atomic.Int64
	for _, t := range first {
		seen.Store(hashOf(t.Input), true)
	}
	for seed := uint64(testCount + 1); seed <= stressCount; seed++ {
		tests = append(tests, test{rule: b.problem.Rule, load: func(t *test) error {
			if took.Load() > int64(generateTime) {
				return errInvalid
			}
			made, err := b.generateTest(seed)
			took.Add(int64(made.took))
			if _, repeated := seen.LoadOrStore(hashOf(made.Input), true); repeated && err == nil {
				return errInvalid
			}
			t.input, t.expected = made.Input, made.Answer
			return err
		}})
	}
	return tests
}
