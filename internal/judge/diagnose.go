package judge

import (
	"slices"

	"moobot/internal/catalog/folder/lesson"
	"moobot/solver"
)

// mistake is a known wrong method, which a problem gives as Go code or as a program.
type mistake struct {
	// key is that of a built-in mistake's name. Any other has words.
	key   string
	words lesson.Mistake
	// run returns what it does on the inputs of some runs, or nil if that cannot be known.
	run func([]testRun) []solver.Outcome
	// evidence, if set, chooses among the runs, since each costs it a run of its own.
	evidence func([]testRun) []testRun
	// symptom, if set, recognises its output where that is not fixed.
	symptom func(right, got string) bool
	// exhausts reports whether large inputs make it run out of time, or of memory.
	exhausts func(solver.Failure) bool
}

// diagnose returns the known mistakes that explain every run. Two can give the very same
// outputs; more than that say nothing.
func (j *judging) diagnose(smallest testRun) (found []mistake, err error) {
	known := j.source.mistakes()
	for _, explains := range []func(mistake, testRun) bool{j.givesTheSame, j.failsAlongside} {
		fits, err := mapAll(j.parallelism, known, func(m mistake) (bool, error) { return explains(m, smallest), nil })
		if err != nil {
			return nil, err
		}
		for i := range fits {
			if fits[i] {
				found = append(found, known[i])
			}
		}
		if len(found) > 2 {
			return nil, nil
		}
		if found != nil {
			break
		}
	}
	return found, nil
}

func (j *judging) always(holds func(testRun) bool) bool {
	return !slices.ContainsFunc(j.seen, func(r testRun) bool { return !holds(r) })
}

// holdsOn reports whether something holds between each of some runs and what a mistake does on its input.
func (m mistake) holdsOn(runs []testRun, holds func(testRun, solver.Outcome) bool) bool {
	outcomes := m.run(runs)
	for i, r := range runs {
		if outcomes == nil || !holds(r, outcomes[i]) {
			return false
		}
	}
	return true
}

// alwaysBeside is holdsOn for every run. The smallest goes first, which rules most mistakes out.
func (j *judging) alwaysBeside(m mistake, smallest testRun, holds func(testRun, solver.Outcome) bool) bool {
	runs := j.seen
	if m.evidence != nil {
		runs = m.evidence(runs)
	}
	return m.holdsOn([]testRun{smallest}, holds) && m.holdsOn(runs, holds)
}

func (j *judging) givesTheSame(m mistake, smallest testRun) bool {
	switch {
	case smallest.overLimit():
		return j.outgrows(m, smallest)
	case j.always(func(r testRun) bool { return r.verdict == RuntimeError }):
		return false // a crash on every input has too many causes to name one
	case m.symptom != nil:
		return j.always(func(r testRun) bool { return !r.failed() || r.OK() && m.symptom(r.expected, r.got) })
	}
	return j.alwaysBeside(m, smallest, func(r testRun, outcome solver.Outcome) bool {
		if outcome.Failure != solver.NoFailure || !r.OK() {
			return outcome.Failure == solver.Crash && r.verdict == RuntimeError
		}
		// Spacing counts as evidence only if it is all that is wrong.
		theirs := j.source.compare(r.test, outcome.Output, r.got)
		return theirs == Accepted || theirs == PresentationError && smallest.verdict == WrongAnswer
	})
}

// outgrows reports whether a program is right until inputs get large, and then runs
// out of what the mistake does. Just where depends on the language.
func (j *judging) outgrows(m mistake, smallest testRun) bool {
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
	return j.source.isLarge(smallest.test) && m.exhausts(lacks) && j.always(func(r testRun) bool { return !r.failed() || r.overLimit() })
}

// failsAlongside reports whether a program fails on just the inputs that the mistake
// does. An index out of range crashes in one language and reads rubbish in another.
func (j *judging) failsAlongside(m mistake, smallest testRun) bool {
	if j.always(testRun.failed) {
		return false
	}
	// With a wrong answer, only a mistake that has no output of its own can be meant.
	crashes := func(_ testRun, outcome solver.Outcome) bool { return outcome.Failure == solver.Crash }
	if smallest.verdict != RuntimeError && !m.holdsOn([]testRun{smallest}, crashes) {
		return false
	}
	return j.alwaysBeside(m, smallest, func(r testRun, outcome solver.Outcome) bool {
		wrong := outcome.Failure == solver.NoFailure && j.source.compare(r.test, r.expected, outcome.Output) != Accepted
		return r.failed() == (wrong || outcome.Failure == solver.Crash)
	})
}
