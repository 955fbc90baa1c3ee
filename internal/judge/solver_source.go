package judge

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/function"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// How many tests there are, and how many of them are small and large.
const (
	testCount  = 100
	smallCount = 25
	largeCount = 10
)

// maxRepeats is how many known inputs in a row show that a generator has no new ones.
const maxRepeats = 1000

// solverSource tests against a problem in Go, whose own code knows every answer.
type solverSource struct{ *solver.Problem }

// SolverTests returns the tests of a problem that is written in Go.
func SolverTests(problem *solver.Problem) Tests { return solverSource{problem} }

func (s solverSource) open(context.Context, *Judge, Submission) (testSource, error) { return s, nil }

func (solverSource) function() *function.Signature { return nil }

func (solverSource) caveats(Result) ([]Caveat, error) { return nil, nil }

func (solverSource) close() {}

func (solverSource) included(*language.Language) (map[string]string, error) {
	return map[string]string{}, nil
}

func (s solverSource) conditions(l *language.Language) (conditions, error) {
	return conditions{limits: l.Allowance.Apply(s.Limits), files: s.Files}, nil
}

func (s solverSource) mistakes() (known []mistake) {
	for _, m := range s.Mistakes {
		run := func(runs []testRun) (outcomes []solver.Outcome) {
			for i := 0; i < len(runs) && m.Run != nil; i++ {
				outcomes = append(outcomes, m.Run(runs[i].input))
			}
			return outcomes
		}
		exhausts := func(lack solver.Failure) bool {
			return m.Run != nil && slices.ContainsFunc(edgesOf(s.Generator), func(edge string) bool { return m.Run(edge).Failure == lack })
		}
		known = append(known, mistake{key: m.Name.Key, run: run, symptom: m.Symptom, exhausts: exhausts})
	}
	return known
}

func (s solverSource) edgeCases() []test { return s.testsOn(edgesOf(s.Generator)) }

func (s solverSource) isLarge(t test) bool { return len(t.input) > 2*len(s.Sample) }

func (s solverSource) tests() ([]test, error) { return s.testsOn(inputsOf(s.Problem)), nil }

func (s solverSource) testsOn(inputs []string) []test { return eachTest(inputs, s.testOn) }

func (solverSource) moreTests() []test { return nil }

func (s solverSource) testOn(input string) test {
	return test{input: input, load: func(t *test) error {
		answer, err := s.Solve(input)
		if err != nil {
			return fmt.Errorf("solving %s: %w", s.ID, err)
		}
		t.expected = answer.Output()
		return nil
	}}
}

func (solverSource) checkInput(test) (*folder.Fault, error) { return nil, nil } //nolint:nilnil // its inputs are all valid

func (solverSource) grade(t test, got string) (grade, error) { return gradeLines(t.expected, got), nil }

func (solverSource) compare(_ test, want, got string) Verdict { return gradeLines(want, got).verdict }

func (s solverSource) shrinkPlan() shrinkPlan {
	if s.Simpler == nil {
		return shrinkPlan{}
	}
	simpler := func(input string) iter.Seq[string] { return slices.Values(s.Simpler(input)) }
	return shrinkPlan{shrinkers: []shrinker{simpler}, budget: 6 * time.Second, exact: true}
}

// inputsOf returns a problem's tests: the sample, and then the rest from the shortest
// up. They are always the same, so the same program gets the same verdict.
func inputsOf(problem *solver.Problem) []string {
	inputs := []string{problem.Sample}
	add := func(input string) (isNew bool) {
		if slices.Contains(inputs, input) {
			return false
		}
		inputs = append(inputs, input)
		return true
	}
	generator := problem.Generator
	for _, edge := range edgesOf(generator) {
		add(edge)
	}
	// No seed of /gen gives this stream.
	random := rand.New(rand.NewPCG(0, 1))
	if generator.Small != nil {
		for range smallCount {
			add(generator.Small(random))
		}
	}
	if generator.Large != nil {
		for range largeCount {
			add(generator.Large(random))
		}
	}
	repeats := 0
	for generator.Any != nil && len(inputs) < testCount && repeats < maxRepeats {
		if add(generator.Any(random)) {
			repeats = 0
		} else {
			repeats++
		}
	}
	slices.SortStableFunc(inputs[1:], func(a, b string) int { return len(a) - len(b) })
	return inputs
}

func edgesOf(generator solver.Generator) []string {
	if generator.Edges == nil {
		return nil
	}
	return generator.Edges()
}
