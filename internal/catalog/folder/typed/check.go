package typed

import (
	"cmp"
	"slices"
	"strconv"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/function"
	"moobot/solver"
)

// Faults returns the examples and cases that break the constraints.
func (p *Problem) Faults() (faults []*tree.Fault) {
	check := func(name string, args function.Args) {
		if err := p.validate(args); err != nil {
			faults = append(faults, faultIn(name, err))
		}
	}
	for i, example := range p.Examples {
		check(examplePrefix+strconv.Itoa(i+1), example.Args)
	}
	for i, args := range p.cases {
		check(casePrefix+strconv.Itoa(i+1), args)
	}
	return faults
}

// agrees returns a fault if a function's results are not the answers, which come from another file.
func (p *Problem) agrees(s Solver, tests []Test, other string) error {
	results, err := s.Solve(inputsOf(tests))
	for i, result := range results {
		if t := tests[i]; p.AsFunction().Compare(t.Answer, result) != nil {
			why := solver.Say("typed.fault.disagrees").With("input", p.show(t.Input)).With("got", showResult(result))
			return &tree.Fault{File: s.Name, Why: why.With("other", other).With("want", showResult(t.Answer))}
		}
	}
	return err
}

// CheckAgreement holds some functions against the first of them, on a suite's small tests and
// on up to count further ones. It returns how many inputs that came to.
func (p *Problem) CheckAgreement(suite []Test, count int, solvers []Solver) (int, error) {
	further, err := p.smallTests(smallCount+1, count)
	if err != nil {
		return 0, err
	}
	tests := slices.DeleteFunc(distinct(slices.Concat(suite, further)), func(t Test) bool { return !p.IsSmall(t.Input) })
	slices.SortStableFunc(tests, byLength)
	if tests, err = p.answered(tests, solvers[0]); err != nil {
		return 0, err
	}
	for _, s := range solvers[1:] {
		if err := p.agrees(s, tests, solvers[0].Name); err != nil {
			return 0, err
		}
	}
	return len(tests), nil
}

// CheckLayout returns a fault if a program could not tell a test's arguments from its standard
// input, as when a string with a space stands beside another.
func (p *Problem) CheckLayout(suite []Test) error {
	const largest = 16 << 10
	for _, t := range suite {
		if p.layout == nil || len(t.Input) > largest {
			continue
		}
		args, err := p.layout.read(p.AsProgram().Input(t.Input), p.validate)
		if err != nil || args.JSON() != t.Input {
			return &tree.Fault{File: SettingsFile, Why: solver.Say("typed.layout.ambiguous").With("input", p.show(t.Input))}
		}
	}
	return nil
}

// DescribeFailure says where a function fails. A large test has only its name.
func (p *Problem) DescribeFailure(name, input, want, got string) solver.Text {
	const longest = 200
	if input == "" || got == "" || name != "" && len(input) > longest {
		return solver.Literal(cmp.Or(name, p.show(input)))
	}
	return solver.Say("typed.check.fails").With("input", p.show(input)).With("got", showResult(got)).With("want", showResult(want))
}
