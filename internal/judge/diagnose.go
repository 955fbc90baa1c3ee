package judge

import (
	"slices"

	"moobot/internal/verdict"
	"moobot/solver"
)

// diagnose returns the keys of the known mistakes that explain every run. Two can give
// the very same outputs; more than that say nothing.
func (e *exam) diagnose(smallest run) (keys []string) {
	for _, explains := range []func(solver.Mistake, run) bool{e.givesTheSame, e.failsAlongside} {
		for _, mistake := range e.problem.Mistakes {
			if explains(mistake, smallest) {
				keys = append(keys, mistake.Name.Key)
			}
		}
		if len(keys) > 2 {
			return nil
		} else if keys != nil {
			break
		}
	}
	return keys
}

func (e *exam) always(holds func(run) bool) bool {
	return !slices.ContainsFunc(e.seen, func(r run) bool { return !holds(r) })
}

func (e *exam) givesTheSame(m solver.Mistake, smallest run) bool {
	if smallest.costly() {
		return e.outgrows(m, smallest)
	}
	// A crash on every input has too many causes to name one.
	if e.always(func(r run) bool { return r.verdict == RuntimeError }) {
		return false
	}
	return e.always(func(r run) bool {
		if m.Symptom != nil {
			return !r.failed() || r.OK() && m.Symptom(r.expected, r.got)
		}
		outcome := m.Run(r.input)
		if outcome.Failure != solver.NoFailure || !r.OK() {
			return outcome.Failure == solver.Crash && r.verdict == RuntimeError
		}
		// Spacing counts as evidence only if it is all that is wrong.
		theirs := verdict.Compare(outcome.Output, r.got)
		return theirs.Kind == verdict.Same || theirs.SameWords() && smallest.verdict == WrongAnswer
	})
}

// outgrows reports whether a program is right until inputs get large, and then runs
// out of what the mistake does. Just where depends on the language.
func (e *exam) outgrows(m solver.Mistake, smallest run) bool {
	lacks := map[Verdict]solver.Failure{MemoryLimit: solver.OutOfMemory, TimeLimit: solver.OutOfTime}[smallest.verdict]
	// Filling memory takes time too, and either limit may come first.
	if lacks == solver.OutOfTime && smallest.Memory > e.limits.Memory/3 {
		lacks = solver.OutOfMemory
	}
	return lacks != solver.NoFailure && len(smallest.input) > 2*len(e.problem.Sample) &&
		slices.ContainsFunc(e.problem.Generator.Edges(), func(edge string) bool { return m.Run(edge).Failure == lacks }) &&
		e.always(func(r run) bool { return !r.failed() || r.costly() })
}

// failsAlongside reports whether a program fails on just the inputs that the mistake
// does. An index out of range crashes in one language and reads rubbish in another.
func (e *exam) failsAlongside(m solver.Mistake, smallest run) bool {
	// With a wrong answer, only a mistake that has no output of its own can be meant.
	crashes := smallest.verdict == RuntimeError || m.Run(smallest.input).Failure == solver.Crash
	return crashes && !e.always(run.failed) && e.always(func(r run) bool {
		outcome := m.Run(r.input)
		return r.failed() == (outcome.Failure == solver.Crash || outcome.Failure == solver.NoFailure && verdict.Compare(r.expected, outcome.Output).Kind != verdict.Same)
	})
}
