package judge

import (
	"slices"

	"moobot/internal/verdict"
	"moobot/solver"
)

// diagnose returns the key of the one known mistake that explains every run, or "".
func (e *exam) diagnose(smallest run) string {
	for _, explains := range []func(solver.Mistake, run) bool{e.givesTheSame, e.failsAlongside} {
		suspects := slices.DeleteFunc(slices.Clone(e.problem.Mistakes), func(m solver.Mistake) bool { return !explains(m, smallest) })
		if len(suspects) == 1 {
			return suspects[0].Name.Key
		} else if len(suspects) > 1 {
			break
		}
	}
	return ""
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
			return r.OK() && m.Symptom(r.expected, r.got)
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
	return lacks != solver.NoFailure && len(smallest.input) > 2*len(e.problem.Sample) &&
		slices.ContainsFunc(e.problem.Generator.Edges(), func(edge string) bool { return m.Run(edge).Failure == lacks }) &&
		e.always(func(r run) bool { return !r.failed() || r.costly() })
}

// failsAlongside reports whether a program fails on just the inputs that the mistake
// does. An index out of range crashes in one language and reads rubbish in another.
func (e *exam) failsAlongside(m solver.Mistake, smallest run) bool {
	return smallest.verdict == RuntimeError && !e.always(run.failed) && e.always(func(r run) bool {
		outcome := m.Run(r.input)
		return r.failed() == (outcome.Failure == solver.Crash || verdict.Compare(r.expected, outcome.Output).Kind != verdict.Same)
	})
}
