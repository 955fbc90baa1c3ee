package judge

import (
	"errors"
	"iter"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/verdict"
)

// paper is a problem as an exam needs it: a built-in one, or one from a folder.
type paper interface {
	// tests returns the tests in the order in which they run.
	tests() ([]test, error)
	// testOn makes a test of an input that shrinking has come up with.
	testOn(input string) test
	// objectionTo returns why a test on which a program has failed does not count, or nil.
	objectionTo(test) (*folder.Fault, error)
	// mark compares an output with a test's answer.
	mark(t test, got string) (marking, error)
	// shrinkers each yield inputs that are simpler than a given one, the boldest first.
	shrinkers() []func(input string) iter.Seq[string]
}

// test is an input and its answer.
type test struct {
	// name is its file's, or "".
	name            string
	input, expected string
	rule            folder.Rule
	// cost is the CPU time that loading it took.
	cost time.Duration
	// load, if set, fills in the rest when it is needed. It may fail with errInvalid.
	load func(*test) error
}

var errInvalid = errors.New("the input is not valid")

type marking struct {
	verdict Verdict
	// remark is a checker's.
	remark string
	// loose is set if other outputs than the expected one could be right.
	loose bool
}

// markLines is the built-in problems' comparison.
func markLines(expected, got string) marking {
	switch difference := verdict.Compare(expected, got); {
	case difference.Kind == verdict.Same:
		return marking{verdict: Accepted}
	case difference.SameWords():
		return marking{verdict: PresentationError}
	}
	return marking{verdict: WrongAnswer}
}
