package judge

import (
	"math/rand/v2"
	"slices"

	"moobot/solver"
)

// How many tests there are, and how many of them are small and large.
const testCount, smallCount, largeCount = 100, 25, 10

// tests returns a problem's tests: the sample, and then the rest from the shortest
// up. They are always the same, so the same program gets the same verdict.
func tests(problem *solver.Problem) []string {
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
