package typed

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"moobot/internal/function"
	"moobot/internal/shape"
	"moobot/solver"
)

// smallCount is how many small tests there are.
const smallCount = 40

// randomTests lie between the small tests and the largest.
var randomTests = []struct {
	size  shape.Size
	count int
}{
	{shape.Small, 8},
	{shape.Medium, 12},
	// These are long enough for a sum to overflow, and short enough to shrink at once.
	{shape.Size{Length: 1000}, 4},
	{shape.Random, 1},
}

func (p *Problem) validate(args function.Args) error { return p.valid.Validate(args) }

// IsSmall reports whether an input is one for a brute force.
func (p *Problem) IsSmall(call string) bool {
	const longestByRules, longest = 2000, 200
	if p.small == nil {
		return len(call) <= longest
	}
	return len(call) <= longestByRules && p.small.Validate(argsOf(call)) == nil
}

// smallInput is every other time one that can be worked by hand.
func (p *Problem) smallInput(seed uint64) (function.Args, error) {
	size := shape.Small
	if seed%2 == 1 {
		size = shape.Tiny
	}
	args, err := cmp.Or(p.small, p.made).Generate(seed, size)
	if err != nil && p.small != nil {
		return nil, faultIn("small", err)
	} else if err != nil {
		return nil, faultIn("constraints", err)
	}
	return args, nil
}

func (p *Problem) smallTests(firstSeed, count int) (tests []Test, err error) {
	for i := range count {
		args, err := p.smallInput(uint64(firstSeed + i))
		if err != nil {
			return nil, err
		}
		tests = append(tests, p.testOf("", args))
	}
	return tests, nil
}

func (p *Problem) randomInput(seed uint64, size shape.Size) (function.Args, error) {
	args, err := p.made.Generate(seed, size)
	if err != nil {
		return nil, faultIn("constraints", err)
	}
	return args, nil
}

// edgeInput goes through the entries under tests in order, and then round again.
func (p *Problem) edgeInput(seed uint64, size shape.Size) (function.Args, error) {
	if p.edges == nil {
		return p.randomInput(seed, shape.Small)
	}
	at := int((seed - 1) % uint64(len(p.edges)))
	args, err := p.edges[at].Generate(seed, size)
	if err != nil {
		return nil, faultIn(edgePrefix+strconv.Itoa(at+1), err)
	}
	return args, nil
}

// variants are a pasted page's examples, changed a little. An author writes cases instead.
func (p *Problem) variants() []function.Args {
	if !p.Pasted {
		return nil
	}
	var examples []function.Args
	for _, example := range p.Examples {
		examples = append(examples, example.Args)
	}
	return p.made.Variants(examples, smallCount)
}

// madeTests returns the cases, and the tests that the rules make. They have no answers yet.
func (p *Problem) madeTests() ([]Test, error) {
	tests, err := p.smallTests(1, smallCount)
	add := func(name string, args function.Args, failed error) {
		if err = cmp.Or(err, failed); err == nil {
			tests = append(tests, p.testOf(name, args))
		}
	}
	for i, args := range p.cases {
		add(casePrefix+strconv.Itoa(i+1), args, nil)
	}
	for _, args := range p.variants() {
		add("", args, nil)
	}
	seed := uint64(smallCount)
	for _, random := range randomTests {
		for range random.count {
			seed++
			args, failed := p.randomInput(seed, random.size)
			add("", args, failed)
		}
	}
	for _, number := range []int{1, 2} {
		args, failed := p.randomInput(uint64(number), shape.Largest)
		add(largePrefix+strconv.Itoa(number), args, failed)
	}
	for i := range p.edges {
		args, failed := p.edgeInput(uint64(i+1), shape.Largest)
		add(edgePrefix+strconv.Itoa(i+1), args, failed)
	}
	return tests, err
}

// Version changes with function.yaml, and with a release that makes other inputs of it.
func (p *Problem) Version() string {
	var version strings.Builder
	fmt.Fprint(&version, p.text, smallCount, randomTests)
	tests, _ := p.smallTests(1, 4) // making the suite meets the error again
	for _, t := range tests {
		version.WriteString(t.Input)
	}
	return version.String()
}

// Generate returns the input that a seed stands for, as members type it.
func (p *Problem) Generate(size solver.Size, seed uint64) (text string, err error) {
	var args function.Args
	switch size {
	case solver.Large:
		args, err = p.randomInput(seed, shape.Largest)
	case solver.Edge:
		args, err = p.edgeInput(seed, shape.Largest)
	default:
		args, err = p.smallInput(seed)
	}
	if err != nil {
		return "", err
	}
	return p.Signature.Format(args) + "\n", nil
}

// Simpler yields valid inputs that are simpler than one, the boldest first.
func (p *Problem) Simpler(call string) iter.Seq[string] {
	return func(yield func(string) bool) {
		args := argsOf(call)
		within := p.made
		if within.Validate(args) != nil {
			within = p.valid
		}
		for smaller := range within.Smaller(args) {
			if !yield(smaller.JSON()) {
				return
			}
		}
	}
}
