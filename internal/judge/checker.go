package judge

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// The exit statuses of an ICPC package's validators and checkers.
const (
	icpcAccept = 42
	icpcReject = 43
)

// testlibPoints is the status of a testlib checker that gives a score.
const testlibPoints = 7

// The files that an ICPC checker may write.
const (
	messageFile    = "judgemessage.txt"
	scoreFile      = "score.txt"
	multiplierFile = "score_multiplier.txt"
)

// convention is how a checker is called, and what its exit statuses mean.
type convention struct {
	call     func(t test, got string) invocation
	verdicts map[int]Verdict
}

var (
	icpcConvention = &convention{icpcCall, map[int]Verdict{icpcAccept: Accepted, icpcReject: WrongAnswer}}
	// Beyond a wrong answer, testlib tells a malformed output, one that goes on and one that ends early.
	testlibVerdicts   = map[int]Verdict{0: Accepted, 1: WrongAnswer, 2: WrongAnswer, 4: WrongAnswer, 8: WrongAnswer}
	testlibConvention = &convention{testlibCall, testlibVerdicts}

	// conventions are those that the formats lay down.
	conventions = map[folder.Format]*convention{
		folder.ICPC:       icpcConvention,
		folder.Polygon:    testlibConvention,
		folder.TestcaseAC: {trimmedCall, testlibVerdicts},
	}
)

func icpcCall(t test, got string) invocation {
	return invocation{
		input:   got,
		args:    append([]string{"input", "answer", "feedback/"}, t.rule.Flags...),
		files:   []sandbox.File{textFile("input", t.input), textFile("answer", t.expected), textFile("feedback/"+messageFile, "")},
		collect: []string{messageFile, scoreFile, multiplierFile},
	}
}

func testlibCall(t test, got string) invocation {
	return invocation{
		args:  []string{"input", "output", "answer"},
		files: []sandbox.File{textFile("input", t.input), textFile("output", got), textFile("answer", t.expected)},
	}
}

// trimmedCall is for testcase.ac's checkers, which count on no white space at any end.
func trimmedCall(t test, got string) invocation {
	t.expected = trimEnds(t.expected)
	return testlibCall(t, trimEnds(got))
}

// runCheckers accepts an output only if all of them do.
func (s *folderSource) runCheckers(t test, got string) (graded grade, err error) {
	for _, checker := range s.problem.Checkers {
		c, err := s.conventionOf(checker)
		if err != nil {
			return grade{}, err
		}
		graded, err = s.runChecker(checker, c, t, got)
		if err != nil || graded.verdict != Accepted {
			return graded, err
		}
	}
	return graded, nil
}

func (s *folderSource) runChecker(checker folder.Program, c *convention, t test, got string) (grade, error) {
	result, err := s.run(checker, c.call(t, got))
	if err != nil {
		return grade{}, err
	}
	verdict, known := c.verdicts[result.Exit]
	_, scores := collected(result, scoreFile)
	switch {
	case c == testlibConvention && result.Exit == testlibPoints, s.problem.Scored && verdict == Accepted && scores:
		return grade{}, &folder.Fault{File: checker.Name, Why: solver.Say("folder.checker_scores")}
	case !known:
		return grade{}, exitFault(checker, result)
	}
	if text, given := collected(result, multiplierFile); given {
		if share, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err != nil || share < 1 {
			verdict = WrongAnswer
		}
	}
	message, _ := collected(result, messageFile)
	return grade{verdict: verdict, remark: firstLine(faultLine, message+string(result.Stderr)), loose: true}, nil
}

func (s *folderSource) conventionOf(checker folder.Program) (*convention, error) {
	if known := conventions[s.problem.Format]; known != nil {
		return known, nil
	}
	return s.conventions.get(checker.Name, func() (*convention, error) { return s.findConvention(checker) })
}

// findConvention is for a checker beside plain tests, which says nowhere how it is called. It
// must accept a right answer and not accept nonsense, or one that prints its verdict and always
// exits with 0 would pass every program.
func (s *folderSource) findConvention(checker folder.Program) (*convention, error) {
	if err := s.prepare(checker); err != nil {
		return nil, err
	}
	t := s.fixedTest(s.problem.Cases[0])
	if err := t.ensureLoaded(); err != nil {
		return nil, err
	}
	for _, c := range []*convention{icpcConvention, testlibConvention} {
		right, rightErr := s.runChecker(checker, c, t, t.expected)
		wrong, wrongErr := s.runChecker(checker, c, t, "?! nonsense\n")
		for _, err := range []error{rightErr, wrongErr} {
			if err != nil && !errors.As(err, new(*folder.Fault)) {
				return nil, fmt.Errorf("trying %s: %w", checker.Name, err)
			}
		}
		if right.verdict == Accepted && wrong.verdict != Accepted {
			return c, nil
		}
		if fault, ok := errors.AsType[*folder.Fault](rightErr); ok && c == testlibConvention {
			return nil, fault
		}
	}
	return nil, &folder.Fault{File: checker.Name, Why: solver.Say("folder.convention").With("test", solver.Clip(t.name, 120))}
}
