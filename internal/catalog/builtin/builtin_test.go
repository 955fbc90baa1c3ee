package builtin_test

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moobot/internal/catalog/builtin"
	"moobot/internal/locale"
	"moobot/internal/testkit"
	"moobot/internal/verdict"
	"moobot/solver"
)

// These tests hold for every built-in problem, so a new one gets them for free.

func forEach(t *testing.T, test func(*testing.T, *solver.Problem)) {
	t.Helper()
	t.Parallel()
	for _, problem := range builtin.All() {
		t.Run(problem.ID, func(t *testing.T) {
			t.Parallel()
			test(t, problem)
		})
	}
}

func generated(p *solver.Problem, seeds uint64) []string {
	inputs := append(p.Generator.Edges(), p.Sample, p.Example)
	for seed := range seeds {
		inputs = append(inputs, p.Generator.Generate(solver.Small, seed), p.Generator.Generate(solver.Large, seed))
	}
	return inputs
}

func solve(t *testing.T, p *solver.Problem, input string) solver.Answer {
	t.Helper()
	answer, err := p.Solve(input)
	if err != nil {
		t.Fatalf("%q: %v", input, err)
	}
	return answer
}

func TestGeneratedInputsAreOfficialAndRepeatable(t *testing.T) {
	forEach(t, func(t *testing.T, p *solver.Problem) {
		inputs := generated(p, 30)
		for _, input := range inputs {
			// Solving notes every repair and everything past the official limits.
			if notes := solve(t, p, input).Notes; len(notes) > 0 || !strings.HasSuffix(input, "\n") {
				t.Errorf("%q has the notes %v, or no final newline", input, notes)
			}
		}
		if !slices.Equal(inputs, generated(p, 30)) || len(slices.Compact(slices.Sorted(slices.Values(inputs)))) < 50 {
			t.Error("the same seeds give other inputs, or different seeds the same")
		}
		for i, edge := range p.Generator.Edges() {
			if got := p.Generator.Generate(solver.Edge, uint64(i+1)); got != edge {
				t.Errorf("edge seed %d gives %q, want %q", i+1, got, edge)
			}
		}
	})
}

func TestSimplerInputsAreOfficialAndComeToAnEnd(t *testing.T) {
	forEach(t, func(t *testing.T, p *solver.Problem) {
		random := rand.New(rand.NewPCG(1384, 0))
		for range 2 {
			input, seen := p.Generator.Any(random), map[string]bool{}
			for simpler := p.Simpler(input); len(simpler) > 0; simpler = p.Simpler(input) {
				next := simpler[len(simpler)/2+random.IntN((len(simpler)+1)/2)]
				if len(seen) > 20 {
					next = simpler[random.IntN(min(len(simpler), 8))]
				}
				if notes := solve(t, p, next).Notes; len(notes) > 0 || len(next) > len(input) || seen[next] {
					t.Fatalf("%q leads to %q, which is longer, has been seen or has the notes %v", input, next, notes)
				}
				input, seen[next] = next, true
			}
		}
	})
}

func TestAProgramIsTakenOnlyForItsOwnProblem(t *testing.T) {
	telling := map[string]string{"moo": `s = "moo"`, "shell": `open("shell.in")`, "message": `print("Nobody was nasty")`}
	forEach(t, func(t *testing.T, p *solver.Problem) {
		for _, other := range builtin.All() {
			if got := p.Shape.InProgram(telling[other.ID]); got != (other.ID == p.ID) {
				t.Errorf("%s: got %t", telling[other.ID], got)
			}
			for _, solution := range other.Solutions {
				if other.ID != p.ID && p.Shape.InProgram(solution.Code) {
					t.Errorf("it claims the %s solution of %s", solution.Language, other.ID)
				}
			}
		}
	})
}

func TestEdgeCasesExposeEveryMistake(t *testing.T) {
	forEach(t, func(t *testing.T, p *solver.Problem) {
		for _, mistake := range p.Mistakes {
			if !slices.ContainsFunc(p.Generator.Edges(), func(input string) bool {
				outcome := mistake.Run(input)
				return outcome.Failure != solver.NoFailure || verdict.Compare(solve(t, p, input).Output(), outcome.Output).Kind != verdict.Same
			}) {
				t.Errorf("no edge case exposes %s", mistake.Name)
			}
		}
	})
}

func TestEdgeCasesReachTheEndsOfEachRange(t *testing.T) {
	for id, patterns := range map[string][]string{
		"moo":   {`^1\n=m`, `^1000000000\n=o`},
		"shell": {`(?s)^1\n.*=1\n`, `(?s)^100\n.*=100\n`, `(?s)^100\n.*=34\n`},
		"message": {
			`(?s)^5\n.*=Group 1\nNobody`, `^20\n[a-z] `, `(?s)^20\n.*=Group 1\n(\w{60} was nasty about \w{60}\n){10}`, `(?s)=Group 1\n([^\n]+\n){380}$`, `Group 12\n`,
			`\nN was nasty`, `\nP was nasty`, `about N\n`, `about P\n`,
		},
	} {
		p := builtin.All().Find(id)
		for _, pattern := range patterns {
			matches := regexp.MustCompile(pattern).MatchString
			if !slices.ContainsFunc(p.Generator.Edges(), func(input string) bool { return matches(input + "=" + solve(t, p, input).Output()) }) {
				t.Errorf("%s has no edge case like %s", id, pattern)
			}
		}
	}
}

var unworded = regexp.MustCompile(`\{\w+\}|^\w+\.\w+\.|^$`)

func TestEverythingThatAProblemSaysIsWorded(t *testing.T) {
	texts := locale.Load(builtin.All())
	forEach(t, func(t *testing.T, p *solver.Problem) {
		var said []solver.Text
		for _, part := range []string{"summary", "statement", "limits", "credit", "hint1", "hint2", "hint3", "idea", "pitfall", "cost"} {
			said = append(said, solver.Say(p.ID+".lesson."+part))
		}
		for _, mistake := range p.Mistakes {
			said = append(said, mistake.Name, mistake.Advice)
		}
		for _, input := range generated(p, 3) {
			trace, err := p.Trace(input)
			if err != nil {
				t.Fatal(err)
			}
			said = append(said, solve(t, p, input).Findings...)
			for _, section := range trace {
				if said = slices.Concat(said, section.Lines, section.Table.Header); section.Figure != nil {
					said = append(said, section.Figure.Alt)
				}
			}
		}
		for _, text := range said {
			for lang, words := range texts.All(text) {
				if unworded.MatchString(words) {
					t.Fatalf("%s in %s is %q", text, lang, words)
				}
			}
		}
	})
}

func TestTheEditorialsSolutionsAreRight(t *testing.T) {
	testkit.Slow(t)
	forEach(t, func(t *testing.T, p *solver.Problem) {
		for _, solution := range p.Solutions {
			t.Run(solution.Tag, func(t *testing.T) {
				command := runnable(t, solution)
				for _, input := range generated(p, 2) {
					cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
					cmd.Stdin = strings.NewReader(input)
					if got, err := cmd.Output(); err != nil || string(got) != solve(t, p, input).Output() {
						t.Fatalf("%q: got %q and error %v", input, got, err)
					}
				}
			})
		}
	})
}

// runnable returns the command that runs a solution.
func runnable(t *testing.T, solution solver.Solution) []string {
	program := filepath.Join(t.TempDir(), "solution")
	source := program + "." + solution.Tag
	if err := os.WriteFile(source, []byte(solution.Code), 0o600); err != nil {
		t.Fatal(err)
	}
	probe := map[string][]string{"cpp": {"g++", "-E", "-o", os.DevNull, source}, "py": {"python3", "-c", "import sys; print(sys.executable)"}}[solution.Tag]
	found, err := exec.CommandContext(t.Context(), probe[0], probe[1:]...).Output()
	if testkit.Need(t, probe[0], err); solution.Tag == "py" {
		return []string{strings.TrimSpace(string(found)), "-I", source}
	}
	if out, err := exec.CommandContext(t.Context(), "g++", "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return []string{program}
}
