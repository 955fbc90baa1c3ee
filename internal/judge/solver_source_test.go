package judge

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/judge/language"
	"moobot/solver"
)

// echoDigit is a problem with ten inputs, each of which is its own answer.
func echoDigit() *solver.Problem {
	digit := func(random *rand.Rand) string { return fmt.Sprintln(random.IntN(10)) }
	return &solver.Problem{
		Sample:    "5\n",
		Limits:    solver.Limits{Time: 2 * time.Second, Memory: 256 << 20},
		Solve:     func(input string) (solver.Answer, error) { return solver.Answer{Print: solver.Printing(input)}, nil },
		Generator: solver.Generator{Small: digit, Large: digit, Any: digit, Edges: func() []string { return []string{"0\n", "9\n"} }},
		Simpler:   func(string) []string { return nil },
		Mistakes:  []solver.Mistake{solver.NewMistake("echo", "five", func(string) solver.Outcome { return solver.Outcome{Output: "5\n"} })},
	}
}

// printsFive passes only echoDigit's sample.
var printsFive = inC(`puts("5");`)

// judgeInC judges with a given number of tests at once.
func judgeInC(t *testing.T, parallelism int, tests Tests, code string) (Result, error) {
	t.Helper()
	l := language.Find("c")
	j := *judgeFor(t, l)
	j.parallelism = parallelism
	return j.Judge(t.Context(), Submission{Tests: tests, Language: l, Code: code})
}

func TestAProblemWithFewInputsIsJudgedOnThemAll(t *testing.T) {
	t.Parallel()
	result, err := judgeInC(t, 2, SolverTests(echoDigit()), inC(`putchar(getchar());`))
	if err != nil || result.Verdict != Accepted || result.Tests != 10 {
		t.Errorf("got %+v and %v, want 10 tests passed", result, err)
	}
}

func TestAProblemNeedsNoneOfItsOptionalParts(t *testing.T) {
	t.Parallel()
	for name, remove := range map[string]func(*solver.Problem){
		"Small":   func(p *solver.Problem) { p.Generator.Small = nil },
		"Large":   func(p *solver.Problem) { p.Generator.Large = nil },
		"Any":     func(p *solver.Problem) { p.Generator.Any = nil },
		"Edges":   func(p *solver.Problem) { p.Generator.Edges = nil },
		"Simpler": func(p *solver.Problem) { p.Simpler = nil },
		"Run":     func(p *solver.Problem) { p.Mistakes = append(p.Mistakes, solver.NewMistake("echo", "other", nil)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			problem := echoDigit()
			remove(problem)
			result, err := judgeInC(t, 2, SolverTests(problem), printsFive)
			if err != nil || result.Verdict != WrongAnswer || !slices.Equal(result.Mistakes, []string{"echo.mistake.five.name"}) {
				t.Errorf("got %+v and %v, want a wrong answer with its mistake", result, err)
			}
			if result.Smallest != (problem.Simpler != nil) {
				t.Errorf("Smallest is %t", result.Smallest)
			}
		})
	}
}

func TestABrokenTestAfterAFailureDoesNotCount(t *testing.T) {
	t.Parallel()
	problem := echoDigit()
	problem.Generator = solver.Generator{Small: func(*rand.Rand) string { return "broken\n" }}
	solve := problem.Solve
	problem.Solve = func(input string) (solver.Answer, error) {
		if input != problem.Sample {
			return solver.Answer{}, errors.New("broken")
		}
		return solve(input)
	}
	for _, parallelism := range []int{1, 4} {
		result, err := judgeInC(t, parallelism, SolverTests(problem), inC(`puts("6");`))
		if err != nil || result.Verdict != WrongAnswer || result.Tests != 1 {
			t.Errorf("%d at once: got %+v and %v, want a wrong answer on the first test", parallelism, result, err)
		}
	}
}

func TestAPanicFailsOnlyItsJudging(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*solver.Problem){
		"Solve":   func(p *solver.Problem) { p.Solve = func(string) (solver.Answer, error) { panic("spoilt") } },
		"Any":     func(p *solver.Problem) { p.Generator.Any = func(*rand.Rand) string { panic("spoilt") } },
		"Simpler": func(p *solver.Problem) { p.Simpler = func(string) []string { panic("spoilt") } },
		"Run":     func(p *solver.Problem) { p.Mistakes[0].Run = func(string) solver.Outcome { panic("spoilt") } },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			problem := echoDigit()
			spoil(problem)
			_, err := judgeInC(t, 2, SolverTests(problem), printsFive)
			if err == nil || !strings.Contains(err.Error(), "spoilt") {
				t.Errorf("got %v, want the panic as an error", err)
			}
		})
	}
}
