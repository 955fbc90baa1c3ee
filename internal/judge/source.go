package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/function"
	"moobot/internal/judge/language"
	"moobot/internal/judge/shared"
	"moobot/internal/verdict"
	"moobot/solver"
)

// Tests is what a program is judged against. [SolverTests] and [FolderTests] make one.
type Tests interface {
	// open returns the tests for one submission. They must be closed.
	open(context.Context, *Judge, Submission) (testSource, error)
}

// testSource is a problem as a judging needs it.
type testSource interface {
	// function returns what the submission is called as, or nil for a whole program.
	function() *function.Signature
	// included returns the files that are built with a program, by name.
	included(*language.Language) (map[string]string, error)
	// conditions returns what a program in a language runs under.
	conditions(*language.Language) (conditions, error)
	// tests returns the tests in the order in which they run.
	tests() ([]test, error)
	// moreTests returns further ones each time that all so far have passed, and at last none.
	moreTests() []test
	// testsOn makes tests of the inputs that shrinking has come up with.
	testsOn(inputs []string) []test
	// checkInput returns why the input of a test that a program has failed is not valid, or nil.
	checkInput(test) (*folder.Fault, error)
	// grade compares an output with a test's answer.
	grade(t test, got string) (grade, error)
	// compare holds two outputs on a test against each other, and runs no checker.
	compare(t test, want, got string) Verdict
	// shrinkPlan says how to look for a simpler failing input.
	shrinkPlan() shrinkPlan
	// mistakes returns the known wrong methods, if any.
	mistakes() []mistake
	// edgeCases returns tests that tell the mistakes apart, if any. They have their inputs.
	edgeCases() []test
	// isLarge reports whether a mistake could run out of time or memory on a test.
	isLarge(test) bool
	// caveats returns what qualifies a verdict, once the tests have run.
	caveats(Result) ([]Caveat, error)
	close()
}

// conditions are what a program runs under.
type conditions struct {
	limits solver.Limits
	// output caps a test's output, or is 0.
	output int64
	// files is the stem of the contest's file names, or "".
	files string
}

// shrinker yields inputs that are simpler than a given one, the boldest first.
type shrinker = func(input string) iter.Seq[string]

// shrinkPlan has no shrinkers if inputs cannot be shrunk.
type shrinkPlan struct {
	shrinkers []shrinker
	// budget is in CPU time, so that a busy host finds what an idle one would.
	budget time.Duration
	// exact is set if an input that no shrinker improves is known to be the smallest.
	exact bool
	// anySize is set if an input that is too large to show is worth shrinking.
	anySize bool
}

// test is an input and its answer.
type test struct {
	// name is its file's, or "".
	name            string
	input, expected string
	rule            folder.Rule
	// call is a typed problem's input as JSON, whatever form the program gets it in, and
	// summary gives its size where its first line does not.
	call, summary string
	// cost is the CPU time that loading it took.
	cost time.Duration
	// fresh is set if it may not share a runtime, and shared is its run in one, if it has had that.
	fresh  bool
	shared *shared.Run
	// load, if set, fills in the rest when it is needed. It may fail with errInvalid.
	load func(*test) error
}

// ownInput is the input as the problem's own programs and shrinkers take it.
func (t test) ownInput() string { return cmp.Or(t.call, t.input) }

// ensureLoaded loads the test, at most once.
func (t *test) ensureLoaded() error {
	load := t.load
	if load == nil {
		return nil
	}
	t.load = nil
	if err := load(t); err != nil {
		return fmt.Errorf("loading a test: %w", err)
	}
	return nil
}

func eachTest(inputs []string, testOn func(input string) test) []test {
	tests := make([]test, len(inputs))
	for i, input := range inputs {
		tests[i] = testOn(input)
	}
	return tests
}

var errInvalid = errors.New("the input is not valid")

// grade is what an output comes to.
type grade struct {
	verdict Verdict
	// remark is a checker's.
	remark string
	// loose is set if other outputs than the expected one could be right.
	loose bool
	// mismatch is set if a comparison by words has failed.
	mismatch *verdict.Mismatch
	// unequal says where a function's result differs, if that is hard to see.
	unequal solver.Text
}

// gradeLines compares outputs line by line.
func gradeLines(expected, got string) grade {
	switch difference := verdict.Compare(expected, got); {
	case difference.Kind == verdict.Same:
		return grade{verdict: Accepted}
	case difference.SameWords():
		return grade{verdict: PresentationError}
	}
	return grade{verdict: WrongAnswer}
}
