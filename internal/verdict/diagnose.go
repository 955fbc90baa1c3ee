package verdict

import (
	"regexp"
	"strings"

	"moobot/internal/paste"
	"moobot/solver"
)

// largestDiagnosed bounds the work of running every mistake.
const largestDiagnosed = 2 << 20

// Diagnose names the likely cause of a wrong claim, if one known mistake alone
// fits it, and says what to do about that. Both may be empty.
func Diagnose(in paste.Input, right string) (cause, advice []solver.Text) {
	if Compare(right, in.Claim).SameWords() && lostLineBreaks(in) {
		return nil, nil
	}
	switch suspects := suspectsOf(in.Problem, in.Text, right, in.Claim); {
	case len(suspects) == 0:
		return nil, nil
	case len(suspects) > 1:
		return []solver.Text{solver.Say("verdict.several").With("id", in.Problem.ID)}, nil
	case len(strings.Fields(in.Claim)) > 1 || failureIn(in.Claim) != solver.NoFailure:
		return []solver.Text{solver.Say("verdict.likely").Nest("mistake", suspects[0].Name)}, []solver.Text{suspects[0].Advice}
	default:
		// One letter or one small number is easily the same by chance.
		cause = []solver.Text{solver.Say("verdict.possible").Nest("mistake", suspects[0].Name)}
		return cause, append(confirmation(in, suspects[0]), suspects[0].Advice)
	}
}

// confirmation offers another edge case on which only this mistake fits.
func confirmation(in paste.Input, mistake solver.Mistake) []solver.Text {
	for i, edge := range in.Problem.Generator.Edges() {
		answer, err := in.Problem.Solve(edge)
		outcome := mistake.Run(edge)
		if err == nil && outcome.Failure == solver.NoFailure && !Compare(edge, in.Text).SameWords() &&
			len(suspectsOf(in.Problem, edge, answer.Output(), outcome.Output)) == 1 {
			return []solver.Text{solver.Say("verdict.confirm").
				With("id", in.Problem.ID).Num("seed", i+1).With("wrong", solver.Clip(strings.TrimSpace(outcome.Output), 40))}
		}
	}
	return nil
}

// suspectsOf returns the known mistakes that would give a wrong output. Spacing
// counts as evidence only if it is all that is wrong.
func suspectsOf(problem *solver.Problem, input, right, got string) (suspects []solver.Mistake) {
	difference, failure := Compare(right, got), failureIn(got)
	if difference.Kind == Same || len(right) > largestDiagnosed {
		return nil
	}
	for _, mistake := range problem.Mistakes {
		var fits bool
		if mistake.Symptom != nil {
			fits = mistake.Symptom(right, got)
		} else if outcome := mistake.Run(input); outcome.Failure != solver.NoFailure {
			fits = outcome.Failure == failure
		} else {
			theirs := Compare(outcome.Output, got)
			fits = theirs.Kind == Same || theirs.SameWords() && !difference.SameWords()
		}
		if fits {
			suspects = append(suspects, mistake)
		}
	}
	return suspects
}

var (
	outOfMemory = regexp.MustCompile(`(?i)MemoryError|bad_alloc|out of memory|memory limit|^\s*MLE\s*$|메모리 ?초과`)
	outOfTime   = regexp.MustCompile(`(?i)time limit|timed out|^\s*TLE\s*$|시간 ?초과`)
)

// failureIn recognises a runtime's or a judge's words in place of an answer. A
// crash has too many causes to say anything.
func failureIn(got string) solver.Failure {
	switch head := got[:min(len(got), 4096)]; {
	case outOfMemory.MatchString(head):
		return solver.OutOfMemory
	case outOfTime.MatchString(head):
		return solver.OutOfTime
	}
	return solver.NoFailure
}
