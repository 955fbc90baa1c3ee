package judge

import (
	"slices"
	"sync"

	"moobot/internal/catalog/folder"
	"moobot/solver"
)

// The bounds on the runs that a problem's wrong programs repeat, which a wrong verdict waits for.
const (
	maxEvidence     = 96
	maxEvidenceSize = 32 << 10
)

func (s *folderSource) mistakes() []mistake {
	return s.describedMistakes(func(output string) string { return output })
}

// describedMistakes returns the wrong programs that the lesson has words for. asSubmitted puts
// their outputs into the form that the submission's have.
func (s *folderSource) describedMistakes(asSubmitted func(string) string) (known []mistake) {
	for _, m := range s.problem.Mistakes {
		if m.Words.Name == nil || !s.canRun(m.Program) {
			continue
		}
		known = append(known, mistake{
			words:    m.Words,
			evidence: affordable,
			exhausts: func(lack solver.Failure) bool { return slices.Contains(exhausted(m.Example), lack) },
			run: func(runs []testRun) []solver.Outcome {
				if exhausted(m.Example) != nil {
					return nil // it is right for as long as it lasts
				}
				return s.outcomesOf(m.Program, runs, asSubmitted)
			},
		})
	}
	return known
}

// exhausted returns what a program runs out of, if that is its only way to fail. Checking the
// problem proves its label, so no verdict waits for it to reach a limit.
func exhausted(example folder.Example) (lacks []solver.Failure) {
	for _, verdict := range example.Expect {
		switch Verdict(verdict) {
		case TimeLimit:
			lacks = append(lacks, solver.OutOfTime)
		case MemoryLimit:
			lacks = append(lacks, solver.OutOfMemory)
		default:
			return nil
		}
	}
	return lacks
}

// affordable returns the first of the runs on small inputs. A large one that has passed has lost its input.
func affordable(runs []testRun) []testRun {
	runs = slices.DeleteFunc(slices.Clone(runs), func(r testRun) bool {
		return r.input == "" || len(r.input) > maxEvidenceSize || r.overLimit()
	})
	return runs[:min(len(runs), maxEvidence)]
}

// outcomesOf returns nil if the program does not build, or passes a limit.
func (s *folderSource) outcomesOf(p folder.Program, runs []testRun, asSubmitted func(string) string) []solver.Outcome {
	inputs := make([]string, len(runs))
	for i, r := range runs {
		inputs[i] = r.ownInput()
	}
	ran, err := s.runAll(p, inputs, p.Language.Allowance.Apply(s.problem.Limits))
	if err != nil || len(ran) < len(inputs) {
		return nil
	}
	outcomes := make([]solver.Outcome, len(ran))
	for i, r := range ran {
		switch r.Verdict {
		case Accepted:
			outcomes[i].Output = asSubmitted(r.Output)
		case RuntimeError:
			outcomes[i].Failure = solver.Crash
		default:
			return nil
		}
	}
	return outcomes
}

// edgeCases are the first small tests, if there are mistakes to tell apart.
func (s *folderSource) edgeCases() []test {
	if s.mistakes() == nil {
		return nil
	}
	tests, _ := s.tests() // the judging has met any error by now
	return firstSmall(tests)
}

func firstSmall(tests []test) (small []test) {
	const mostEdges = 48
	for _, t := range tests {
		if len(small) == mostEdges || t.ensureLoaded() != nil || len(t.input) > maxEvidenceSize {
			break
		}
		small = append(small, t)
	}
	return small
}

// isLarge goes by the first sample, or by a size that no sample has.
func (s *folderSource) isLarge(t test) bool {
	const largeSize = 1000
	if at := slices.IndexFunc(s.problem.Cases, func(c folder.Case) bool { return c.Sample }); at >= 0 {
		sample, _ := s.caseInput(s.problem.Cases[at]) // one that cannot be read has failed the judging
		return len(t.input) > 2*len(sample)
	}
	return len(t.input) > largeSize
}

// answersOf returns a function that solves all of some inputs when it is first asked for one,
// since a runtime costs more to start than small inputs do to solve.
func answersOf(inputs []string, solve func([]string) ([]string, error)) func(i int) (string, error) {
	all := sync.OnceValues(func() ([]string, error) { return solve(inputs) })
	return func(i int) (string, error) {
		answers, err := all()
		if i < len(answers) {
			return answers[i], nil
		}
		return "", err
	}
}
