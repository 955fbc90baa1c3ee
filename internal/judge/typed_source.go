package judge

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/folder/typed"
	"moobot/internal/function"
	"moobot/solver"
)

// typedSource tests against a typed problem, in the form that the submission has.
type typedSource struct {
	*folderSource
	typed *typed.Problem
	form  typed.Form
	suite func() (typed.Suite, error)
}

func (s *folderSource) asTyped(form typed.Form) *typedSource {
	source := &typedSource{folderSource: s, typed: s.problem.Typed, form: form}
	source.suite = sync.OnceValues(source.keptSuite)
	return source
}

func (s *typedSource) function() *function.Signature { return s.form.Function() }

// keptSuite is only the examples if no solution can give further answers here.
func (s *typedSource) keptSuite() (typed.Suite, error) {
	if len(s.usable(s.problem.References)) == 0 {
		return typed.Suite{Tests: s.typed.ExampleTests()}, nil
	}
	reference, err := s.reference()
	if err != nil {
		return typed.Suite{}, err
	}
	identity, err := s.identity(append(s.usable(s.problem.Generators), reference)...)
	if err != nil {
		return typed.Suite{}, err
	}
	return cached(s.cache, "typed-"+hashOf(identity, s.typed.Version()), func() (typed.Suite, error) {
		var generators []typed.Generator
		for _, p := range s.usable(s.problem.Generators) {
			generators = append(generators, typed.Generator{Name: p.Name, Run: func(seed string) (string, error) {
				printed, _, err := s.output(p, invocation{args: []string{seed}})
				return printed, err
			}})
		}
		return s.typed.Suite(generators, s.solver(reference))
	})
}

// solver returns the answers that a function gives, up to the first input on which it fails.
func (s *typedSource) solver(p folder.Program) typed.Solver {
	return typed.Solver{Name: p.Name, Solve: func(inputs []string) (answers []string, err error) {
		outcomes, err := s.runAll(p, inputs, problemProgramLimits)
		if err != nil {
			return nil, err
		}
		for i, outcome := range outcomes {
			if outcome.Verdict != Accepted {
				// A run of its own says how it fails.
				if outcome.Output, _, err = s.output(p, invocation{input: inputs[i]}); err != nil {
					return answers, s.typed.OnInput(inputs[i], err)
				}
			}
			answers = append(answers, outcome.Output)
		}
		if len(answers) < len(inputs) {
			return answers, &folder.Fault{File: p.Name, Why: solver.Say("folder.over_limit")}
		}
		return answers, nil
	}}
}

func (s *typedSource) answers(inputs []string) ([]string, error) {
	reference, err := s.reference()
	if err != nil {
		return nil, err
	}
	return s.solver(reference).Solve(inputs)
}

func (s *typedSource) tests() ([]test, error) {
	suite, err := s.suite()
	if err != nil {
		return nil, fmt.Errorf("making the tests: %w", err)
	}
	tests := make([]test, len(suite.Tests))
	for i, kept := range suite.Tests {
		tests[i] = s.testOf(kept.Input, func() (string, error) { return kept.Answer, nil })
		tests[i].name = kept.Name
		if s.function() != nil {
			tests[i].summary = kept.Summary
		}
	}
	return tests, nil
}

func (s *typedSource) examplesOnly() bool {
	suite, _ := s.suite() // the judging has met any error by now
	return len(suite.Tests) == len(s.typed.Examples)
}

func (s *typedSource) testOf(call string, answer func() (string, error)) test {
	return test{call: call, load: func(t *test) error {
		expected, err := answer()
		t.input = s.form.Input(call)
		t.expected = s.form.Output(expected)
		return err
	}}
}

func (s *typedSource) testsOn(calls []string) []test {
	answer := answersOf(calls, s.answers)
	tests := make([]test, len(calls))
	for i, call := range calls {
		tests[i] = s.testOf(call, func() (string, error) { return answer(i) })
	}
	return tests
}

func (*typedSource) checkInput(test) (*folder.Fault, error) { return nil, nil } //nolint:nilnil // its inputs are all valid

func (s *typedSource) grade(t test, got string) (grade, error) {
	difference := s.form.Compare(t.expected, got)
	if difference == nil {
		return grade{verdict: Accepted}, nil
	}
	return grade{verdict: WrongAnswer, loose: difference.Loose, mismatch: difference.Word, unequal: difference.Text}, nil
}

func (s *typedSource) compare(_ test, want, got string) Verdict {
	// Two wrong outputs need not be values at all.
	if want == got || s.form.Compare(want, got) == nil {
		return Accepted
	}
	return WrongAnswer
}

func (s *typedSource) shrinkPlan() shrinkPlan {
	if s.examplesOnly() {
		return shrinkPlan{}
	}
	return shrinkPlan{shrinkers: []shrinker{s.typed.Simpler}, budget: 4 * time.Second, anySize: true}
}

func (s *typedSource) mistakes() []mistake { return s.describedMistakes(s.form.Output) }

// edgeCases are the small tests, on which even a slow method ends at once.
func (s *typedSource) edgeCases() []test {
	tests, _ := s.tests() // the judging has met any error by now
	return firstSmall(slices.DeleteFunc(tests, s.isLarge))
}

func (s *typedSource) isLarge(t test) bool { return !s.typed.IsSmall(t.call) }
