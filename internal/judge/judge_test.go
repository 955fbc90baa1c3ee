package judge

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"moobot/internal/catalog/builtin"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/internal/locale"
	"moobot/internal/testkit"
	"moobot/solver"
)

var (
	common  *Judge
	making  sync.Once
	english = locale.Load(builtin.All()).In(chat.English)
)

func judgeFor(t testing.TB, l *language.Language) *Judge {
	t.Helper()
	making.Do(func() { common = New(testkit.JudgeCache(t)) })
	testkit.Need(t, l.Name+" in the sandbox", common.Prepare(t.Context(), l))
	return common
}

// judged returns the result, and all that a member is told of it.
func judged(t testing.TB, problemID, name, text string) (Result, string) {
	t.Helper()
	problem, source := builtin.All().Find(problemID), language.Read(name, text)
	result, err := judgeFor(t, source.Language).Judge(t.Context(), Submission{Tests: SolverTests(problem), Language: source.Language, Code: source.Code})
	if err != nil {
		t.Error(err)
		return result, ""
	}
	told := []string{english.Plain(result.Headline(problem.Title())), english.Plain(result.Summary())}
	for _, exhibit := range result.Exhibits() {
		told = append(told, english.Plain(exhibit.Label), strings.TrimSpace(exhibit.Text))
	}
	for _, text := range slices.Concat(result.Difference(), result.Diagnosis(Pitfalls{Mistakes: problem.Mistakes, Files: problem.Files})) {
		told = append(told, english.Plain(text))
	}
	return result, strings.Join(told, "\n")
}

func programs(t testing.TB, name string) []txtar.File {
	return txtar.Parse([]byte(testkit.ReadFile(t, "testdata/"+name+".txtar"))).Files
}

func TestAccepted(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	untried := slices.Clone(language.All)
	for _, program := range programs(t, "accepted") {
		problem, name, _ := strings.Cut(program.Name, " ")
		l := language.Read(name, string(program.Data)).Language
		untried = slices.DeleteFunc(untried, func(other *language.Language) bool { return other == l })
		t.Run(l.ID+"-"+name, func(t *testing.T) {
			t.Parallel()
			if result, told := judged(t, problem, name, string(program.Data)); result.Verdict != Accepted || result.Tests != testCount {
				t.Error(told)
			}
		})
	}
	if len(untried) > 0 {
		t.Errorf("no program is in %s", language.Names(untried))
	}
}

func TestRejected(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, program := range programs(t, "rejected") {
		name := strings.Fields(program.Name)
		t.Run(name[1], func(t *testing.T) {
			t.Parallel()
			code, phrases, _ := strings.Cut(string(program.Data), "=>\n")
			result, told := judged(t, name[0], name[1], code)
			if result.Verdict != Verdict(name[2]) || strings.Contains(told, "judge.") {
				t.Errorf("want %s, got:\n%s", name[2], told)
			}
			for line := range strings.Lines(phrases) {
				phrase, unwanted := strings.CutPrefix(strings.ReplaceAll(strings.TrimSpace(line), `\n`, "\n"), "!")
				if strings.Contains(told, phrase) == unwanted {
					t.Errorf("want %q (or with ! its absence) in:\n%s", line, told)
				}
			}
			if answer, err := builtin.All().Find(name[0]).Solve(result.Input); result.Input != "" && (err != nil || answer.Notes != nil) {
				t.Errorf("%q is no official input", result.Input)
			}
		})
	}
}

// The slow program uses a third of its limit on one test, and takes several times
// that on the clock while eleven others share the processors.
func TestTwelveAtOnceGetTheVerdictsTheyWouldAlone(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	right := string(programs(t, "accepted")[0].Data)
	slow := "#include <time.h>\n" + strings.Replace(right, "while (len < n)", "while (n == 11 && clock() < CLOCKS_PER_SEC / 3); while (len < n)", 1)
	judgeFor(t, language.Find("c"))
	var all sync.WaitGroup
	for i := range 12 {
		all.Go(func() {
			code, want := slow, Accepted
			if i%4 == 0 {
				code, want = strings.Replace(slow, "side + 1 ?", "side + 2 ?", 1), WrongAnswer
			}
			if result, told := judged(t, "moo", "a.c", code); result.Verdict != want || want == WrongAnswer && result.Input != "1\n" {
				t.Errorf("want %s, got:\n%s", want, told)
			}
		})
	}
	all.Wait()
}

func TestTheTestsCoverEveryKindOfInput(t *testing.T) {
	for _, problem := range builtin.All() {
		inputs := inputsOf(problem)
		if distinct := slices.Compact(slices.Sorted(slices.Values(inputs))); len(distinct) != testCount || inputs[0] != problem.Sample {
			t.Errorf("%s has %d different tests, the first %q", problem.ID, len(distinct), inputs[0])
		}
		for _, edge := range problem.Generator.Edges() {
			if !slices.Contains(inputs, edge) {
				t.Errorf("%s lacks the edge case %q", problem.ID, edge)
			}
		}
		for _, input := range inputs {
			if answer, err := problem.Solve(input); err != nil || answer.Notes != nil || !strings.HasSuffix(input, "\n") {
				t.Errorf("%q is no official input of %s", input, problem.ID)
			}
		}
	}
}

func TestABrokenCompilerIsNotAWrongProgram(t *testing.T) {
	t.Parallel()
	broken := *language.Find("c")
	judgeFor(t, language.Find("c"))
	broken.Shows = nil
	j := New(t.TempDir())
	j.toolchains[&broken] = func() (*toolchain, error) { return locate(&broken, t.TempDir()) }
	_, err := j.Judge(t.Context(), Submission{Tests: SolverTests(builtin.All()[0]), Language: &broken, Code: "int main() {}"})
	if off, ok := errors.AsType[*Unavailable](err); !ok || off.Why.Key != solver.Say("judge.off.broken").Key {
		t.Errorf("got %v", err)
	}
}
