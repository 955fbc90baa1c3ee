package judge

import (
	"slices"

	"moobot/internal/verdict"
	"moobot/solver"
)

// diagnose returns the keys of the known mistakes that explain every run. Two can give
// the very same outputs; more than that say nothing.
func (j *judging) diagnose(smallest testRun) (keys []string) {
	for _, explains := range []func(solver.Mistake, testRun) bool{j.givesTheSame, j.failsAlongside} {
		for _, mistake := range j.source.mistakes() {
			if explains(mistake, smallest) {
				keys = append(keys, mistake.Name.Key)
			}
		}
		if len(keys) > 2 {
			return nil
		}
		if keys != nil {
			break
		}
	}
	return keys
}

func (j *judging) always(holds func(testRun) bool) bool {
	return !slices.ContainsFunc(j.seen, func(r testRun) bool { return !holds(r) })
}

func (j *judging) givesTheSame(m solver.Mistake, smallest testRun) bool {
	if smallest.overLimit() {
		return j.outgrows(m, smallest)
	}
	if m.Run == nil && m.Symptom == nil {
		return false
	}
	// A crash on every input has too many causes to name one.
	if j.always(func(r testRun) bool { return r.verdict == RuntimeError }) {
		return false
	}
	return j.always(func(r testRun) bool {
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
func (j *judging) outgrows(m solver.Mistake, smallest testRun) bool {
	if m.Run == nil {
		return false
	}
	var lacks solver.Failure
	switch {
	case smallest.verdict == MemoryLimit:
		lacks = solver.OutOfMemory
	case smallest.verdict != TimeLimit:
		return false
	case smallest.Memory > j.limits.Memory/3:
		lacks = solver.OutOfMemory // filling memory takes time too, and either limit may come first
	default:
		lacks = solver.OutOfTime
	}
	if len(smallest.input) <= 2*len(j.source.sample()) {
		return false
	}
	mistakeLacksIt := slices.ContainsFunc(j.source.edgeCases(), func(edge string) bool { return m.Run(edge).Failure == lacks })
	return mistakeLacksIt && j.always(func(r testRun) bool { return !r.failed() || r.overLimit() })
}

// failsAlongside reports whether a program fails on just the inputs that the mistake
// does. An index out of range crashes in one language and reads rubbish in another.
func (j *judging) failsAlongside(m solver.Mistake, smallest testRun) bool {
	if m.Run == nil {
		return false
	}
	// With a wrong answer, only a mistake that has no output of its own can be meant.
	crashes := smallest.verdict == RuntimeError || m.Run(smallest.input).Failure == solver.Crash
	return crashes && !j.always(testRun.failed) && j.always(func(r testRun) bool {
		outcome := m.Run(r.input)
		wrong := outcome.Failure == solver.NoFailure && verdict.Compare(r.expected, outcome.Output).Kind != verdict.Same
		mistakeFails := wrong || outcome.Failure == solver.Crash
		return r.failed() == mistakeFails
	})
}
