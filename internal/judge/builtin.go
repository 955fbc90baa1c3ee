package judge

import (
	"iter"
	"math/rand/v2"
	"slices"

	"moobot/internal/catalog/folder"
	"moobot/solver"
)

// How many tests there are, and how many of them are small and large.
const testCount, smallCount, largeCount = 100, 25, 10

// builtin is the paper of a built-in problem, whose own code knows every answer.
type builtin struct{ *solver.Problem }

func (b builtin) tests() ([]test, error) { return b.testsOn(inputsOf(b.Problem)), nil }

func (b builtin) testsOn(inputs []string) []test {
	tests := make([]test, len(inputs))
	for i, input := range inputs {
		tests[i] = b.testOn(input)
	}
	return tests
}

func (b builtin) testOn(input string) test {
	return test{input: input, load: func(t *test) error {
		answer, err := b.Solve(input)
		if err == nil {
			t.expected = answer.Output()
		}
		return err
	}}
}

func (builtin) objectionTo(test) (*folder.Fault, error) { return nil, nil } //nolint:nilnil // its inputs are all valid

func (builtin) mark(t test, got string) (marking, error) { return markLines(t.expected, got), nil }

func (b builtin) shrinkers() []func(string) iter.Seq[string] {
	return []func(string) iter.Seq[string]{func(input string) iter.Seq[string] { return slices.Values(b.Simpler(input)) }}
}

// inputsOf returns a problem's tests: the sample, and then the rest from the shortest
// up. They are always the same, so the same program gets the same verdict.
func inputsOf(problem *solver.Problem) []string {
	inputs := []string{problem.Sample}
	add := func(input string) {
		if !slices.Contains(inputs, input) {
			inputs = append(inputs, input)
		}
	}
	for _, edge := range problem.Generator.Edges() {
		add(edge)
	}
	// No seed of /gen gives this stream.
	random := rand.New(rand.NewPCG(0, 1))
	for range smallCount {
		add(problem.Generator.Small(random))
	}
	for range largeCount {
		add(problem.Generator.Large(random))
	}
	for len(inputs) < testCount {
		add(problem.Generator.Any(random))
	}
	slices.SortStableFunc(inputs[1:], func(a, b string) int { return len(a) - len(b) })
	return inputs
}
