package counterexample

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"moobot/internal/judge"
	"moobot/solver"
)

const (
	// runTime is ample for a small input, and is what each one costs on which a program hangs.
	runTime = 500 * time.Millisecond
	// stageTime is what a program may take on one set of inputs. Large numbers can make any program slow.
	stageTime = time.Second
)

func inParallel[T, R any](items []T, f func(T) (R, error)) ([]R, error) {
	results := make([]R, len(items))
	var group errgroup.Group
	for i, item := range items {
		group.Go(func() (err error) {
			results[i], err = f(item)
			return err
		})
	}
	return results, group.Wait()
}

// started is a program that has been tried on the examples. It has a runner if it passes them.
type started struct {
	runner *judge.Runner
	failed Result
}

// start builds the programs. Its result has an outcome if the search can go no further.
func (s *search) start(ctx context.Context) (Result, error) {
	candidates := s.candidates()
	var own, rejected Result
	wanted := wantedReferences
	for first := true; first || len(s.references) < wanted && len(candidates) > 0; first = false {
		count := min(wanted-len(s.references), len(candidates))
		programs := slices.Clone(candidates[:count])
		candidates = candidates[count:]
		if first {
			programs = append(programs, s.request.Mine)
		}
		all, err := inParallel(programs, func(p Program) (started, error) { return s.startOne(ctx, p) })
		for _, reference := range all[:count] {
			if reference.runner != nil {
				s.references = append(s.references, reference.runner)
			} else if rejected.Outcome != FailsExample {
				rejected = reference.failed
			}
		}
		if first {
			s.mine, own = all[count].runner, all[count].failed
		}
		if err != nil || own.Outcome == NotBuilt {
			return own, err
		}
		if own.Outcome == FailsExample {
			wanted = 1 // One that passes shows that the examples were read right.
		}
	}
	switch {
	case len(s.references) > 0:
		return own, nil
	case own.Outcome == "":
		return s.withoutReference(rejected), nil
	case rejected.Outcome == FailsExample:
		return decline(solver.Say("counterexample.misread").With("input", short(own.Shown)).With("want", short(own.Want))), nil
	}
	return own, nil
}

// withoutReference tells of a rejected reference only if it is the member's own.
func (s *search) withoutReference(rejected Result) Result {
	switch {
	case rejected.Outcome == "":
		return decline(solver.Say("counterexample.no_reference"))
	case !s.request.Pasted:
		return decline(solver.Say("counterexample.none_passes"))
	case rejected.Outcome == NotBuilt:
		result := decline(solver.Say("counterexample.pasted_not_built"))
		result.Run = rejected.Run
		return result
	}
	return decline(solver.Say("counterexample.pasted_fails").With("input", short(rejected.Shown)))
}

// candidates leaves out what cannot run here, and copies, which would pass for a second opinion.
func (s *search) candidates() (candidates []Program) {
	var seen []string
	if !s.request.Pasted {
		seen = append(seen, oneLine(s.request.Mine.Code))
	}
	for _, p := range s.request.References {
		if code := oneLine(p.Code); len(candidates) < maxCandidates && !slices.Contains(seen, code) && s.judge.Has(p.Language) == nil {
			seen = append(seen, code)
			candidates = append(candidates, p)
		}
	}
	return candidates
}

func (s *search) startOne(ctx context.Context, p Program) (started, error) {
	program := judge.Program{Language: p.Language, Code: p.Code, Time: runTime, Budget: stageTime}
	if !s.page.Stdin {
		program.Function = &s.page.Signature
	}
	runner, err := s.judge.Start(ctx, program)
	if failed, ok := errors.AsType[*judge.BuildFailure](err); ok {
		return started{failed: Result{Outcome: NotBuilt, Verdict: failed.Result.Verdict, Run: &failed.Result}}, nil
	} else if err != nil {
		return started{}, err
	}
	failed, err := s.tryExamples(runner)
	if err != nil || failed.Outcome != "" {
		runner.Close()
		return started{failed: failed}, err
	}
	return started{runner: runner}, nil
}

// tryExamples returns the zero Result if the program passes them all.
func (s *search) tryExamples(runner *judge.Runner) (Result, error) {
	inputs := make([]input, len(s.page.Examples))
	for i, e := range s.page.Examples {
		inputs[i] = s.input(e.Args)
	}
	outcomes, err := runner.RunAll(texts(inputs))
	if err != nil {
		return Result{}, err
	}
	for i, e := range s.page.Examples {
		want := answer{verdict: judge.Accepted, value: e.Result, printed: s.page.Stdin}
		if i < len(outcomes) && s.same(want, s.answer(outcomes[i])) {
			continue
		}
		// An example may need more time than a search allows.
		tried, err := runner.Try(inputs[i].text)
		if err != nil {
			return Result{}, err
		}
		if !s.same(want, s.answer(judge.Outcome{Verdict: tried.Verdict, Output: string(tried.Streams.Stdout)})) {
			result := s.failure(inputs[i], tried, want)
			result.Outcome = FailsExample
			return result, nil
		}
	}
	return Result{}, nil
}
