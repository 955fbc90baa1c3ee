package typed

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/function"
	"moobot/solver"
)

// Test is an input and its answer, in JSON.
type Test struct {
	// Name is "" for a random one.
	Name          string
	Input, Answer string
	// Summary gives the input's size in a few words.
	Summary string
}

// The names of tests start so. Those of the last two are the sizes that /gen takes.
const (
	examplePrefix = "example-"
	casePrefix    = "case-"
	largePrefix   = string(solver.Large) + "-"
	edgePrefix    = string(solver.Edge) + "-"
)

// IsStated reports whether the test of that name is one that the problem's author wrote out.
func IsStated(name string) bool {
	return strings.HasPrefix(name, examplePrefix) || strings.HasPrefix(name, casePrefix)
}

// Generator is a program that prints an input for a seed.
type Generator struct {
	Name string
	Run  func(seed string) (string, error)
}

// Solver is a function that is meant to be right.
type Solver struct {
	Name string
	// Solve returns its results, up to the first input on which it fails.
	Solve func(inputs []string) ([]string, error)
}

func (p *Problem) testOf(name string, args function.Args) Test {
	return Test{Name: name, Input: args.JSON(), Summary: p.summary(args)}
}

// summary gives the first two numbers or lengths of a call.
func (p *Problem) summary(args function.Args) string {
	var sizes []string
	for i, param := range p.Signature.Params {
		switch {
		case hasLength(param.Type):
			sizes = append(sizes, "len("+param.Name+") = "+field{i, length}.of(args).String())
		case param.Type.IsInteger():
			sizes = append(sizes, param.Name+" = "+args[i].String())
		}
	}
	return strings.Join(sizes[:min(len(sizes), 2)], ", ")
}

// ExampleTests returns the tests that need no solution.
func (p *Problem) ExampleTests() (tests []Test) {
	for i, example := range p.Examples {
		t := p.testOf(examplePrefix+strconv.Itoa(i+1), example.Args)
		t.Answer = example.Result.JSON()
		tests = append(tests, t)
	}
	return tests
}

// Suite is all of a problem's tests.
type Suite struct {
	// Tests are the examples, and then the others from the shortest up.
	Tests []Test
	// Fault, if set, is why there are only the examples.
	Fault *tree.Fault
}

// IsLoose reports whether an input that keeps the rules might still not be valid.
func (p *Problem) IsLoose() bool { return p.Pasted || p.Unread != nil }

// Suite makes the tests. Where the rules are loose, a fault leaves the examples to judge by.
func (p *Problem) Suite(generators []Generator, reference Solver) (Suite, error) {
	made, err := p.furtherTests(generators, reference)
	if fault, ok := errors.AsType[*tree.Fault](err); ok && p.IsLoose() {
		return Suite{Tests: p.ExampleTests(), Fault: fault}, nil
	}
	return Suite{Tests: append(p.ExampleTests(), made...)}, err
}

// CheckReference returns a fault if a function does not give the examples' results.
func (p *Problem) CheckReference(reference Solver) error {
	return p.agrees(reference, p.ExampleTests(), SettingsFile)
}

func (p *Problem) furtherTests(generators []Generator, reference Solver) ([]Test, error) {
	if faults := p.Faults(); faults != nil {
		return nil, faults[0]
	}
	if err := p.CheckReference(reference); err != nil || p.onlyExamples {
		return nil, err
	}
	made, err := p.madeTests()
	if err != nil {
		return nil, err
	}
	for _, generator := range generators {
		generated, err := p.generatedTests(generator)
		if err != nil {
			return nil, err
		}
		made = append(made, generated...)
	}
	examples := distinct(p.ExampleTests())
	made = distinct(slices.Concat(examples, made))[len(examples):]
	slices.SortStableFunc(made, byLength)
	return p.answered(made, reference)
}

func byLength(a, b Test) int { return len(a.Input) - len(b.Input) }

func distinct(tests []Test) []Test {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(tests), func(t Test) bool {
		repeats := seen[t.Input]
		seen[t.Input] = true
		return repeats
	})
}

// generatedTests gives a generator of small inputs more seeds than one of large ones.
func (p *Problem) generatedTests(g Generator) (tests []Test, err error) {
	const leastSeeds, mostSeeds, enough = 2, 10, 256 << 10
	for seed, size := 1, 0; seed <= leastSeeds || seed <= mostSeeds && size < enough; seed++ {
		printed, err := g.Run(strconv.Itoa(seed))
		if err != nil {
			return nil, err
		}
		args, err := p.Signature.ParseArgs(printed)
		if err == nil {
			err = p.validate(args)
		}
		if err != nil {
			return nil, &tree.Fault{File: g.Name, Why: solver.Say("typed.fault.generated").Num("seed", seed).Nest("why", Reason(err))}
		}
		tests = append(tests, p.testOf(fmt.Sprint(g.Name, " ", seed), args))
		size += len(printed)
	}
	return tests, nil
}

func inputsOf(tests []Test) []string {
	inputs := make([]string, len(tests))
	for i, t := range tests {
		inputs[i] = t.Input
	}
	return inputs
}

// answered fills in the answers. Where the rules are loose, a few inputs on which the solution
// fails are taken to be invalid, and left out.
func (p *Problem) answered(tests []Test, reference Solver) (done []Test, err error) {
	spare := 0
	if p.IsLoose() {
		spare = len(tests) / 10
	}
	for len(tests) > 0 {
		answers, err := reference.Solve(inputsOf(tests))
		for i, answer := range answers {
			value, err := p.parseResult(answer)
			if err != nil {
				return nil, p.OnInput(tests[i].Input, &tree.Fault{File: reference.Name, Why: Reason(err)})
			}
			tests[i].Answer = value.JSON() + "\n"
		}
		done = append(done, tests[:len(answers)]...)
		if err == nil {
			break
		}
		if spare--; spare < 0 || !errors.As(err, new(*tree.Fault)) {
			return nil, err
		}
		tests = tests[len(answers)+1:]
	}
	return done, nil
}

// show writes an input as the sites do, cut to fit in a line or two.
func (p *Problem) show(call string) string {
	return solver.Clip(p.Signature.Format(argsOf(call)), 200)
}

func showResult(result string) string { return solver.Clip(strings.TrimSpace(result), 100) }

// OnInput adds the input to a program's fault, and passes any other error on.
func (p *Problem) OnInput(call string, err error) error {
	if fault, ok := errors.AsType[*tree.Fault](err); ok {
		return &tree.Fault{File: fault.File, Why: solver.Say("typed.fault.on_input").Nest("why", fault.Why).With("input", p.show(call))}
	}
	return err
}
