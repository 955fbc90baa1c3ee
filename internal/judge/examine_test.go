package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/builtin"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
	"moobot/solver"
)

// allTold is every exhibit and remark of a result.
func allTold(r Result, known Pitfalls) string {
	told := []string{english.Plain(r.Summary())}
	for _, exhibit := range r.Exhibits() {
		for _, text := range append([]solver.Text{exhibit.Label}, exhibit.Notes...) {
			told = append(told, english.Plain(text))
		}
		told = append(told, strings.TrimSpace(exhibit.Text))
	}
	for _, text := range r.Diagnosis(known) {
		told = append(told, english.Plain(text))
	}
	return strings.Join(told, "\n")
}

func wantPhrases(t *testing.T, told, phrases string) {
	t.Helper()
	for line := range strings.Lines(phrases + "!examine.\n") {
		phrase, unwanted := strings.CutPrefix(strings.ReplaceAll(strings.TrimSpace(line), `\n`, "\n"), "!")
		if strings.Contains(told, phrase) == unwanted {
			t.Errorf("want %q (or with ! its absence) in:\n%s", line, told)
		}
	}
}

func TestFindingsFollowAVerdict(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, program := range programs(t, "findings") {
		name := strings.Fields(program.Name)
		t.Run(name[1], func(t *testing.T) {
			t.Parallel()
			code, phrases, _ := strings.Cut(string(program.Data), "=>\n")
			problem := builtin.All().Find(name[0])
			s := Submission{Tests: SolverTests(problem), Language: language.Read(name[1], code).Language, Code: code}
			j := judgeFor(t, s.Language)
			result, err := j.Judge(t.Context(), s)
			testkit.Must(t, err)
			result, err = j.AddFindings(t.Context(), s, result)
			testkit.Must(t, err)
			if result.Verdict != Verdict(name[2]) {
				t.Errorf("got %s, want %s", result.Verdict, name[2])
			}
			wantPhrases(t, allTold(result, Pitfalls{Mistakes: problem.Mistakes}), phrases)
		})
	}
}

func TestExaminingOnOneInput(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, program := range programs(t, "examined") {
		t.Run(program.Name, func(t *testing.T) {
			t.Parallel()
			code, rest, _ := strings.Cut(string(program.Data), "=>\n")
			want, phrases, _ := strings.Cut(rest, "\n")
			l := language.Read(program.Name, code).Language
			limits := l.Allowance.Apply(solver.Limits{Time: 2 * time.Second, Memory: 64 << 20})
			found, err := judgeFor(t, l).Examine(t.Context(), Examination{Language: l, Code: code, Input: "3\n", Limits: limits})
			testkit.Must(t, err)
			var got []string
			for _, f := range found {
				got = append(got, fmt.Sprint(f.Kind, " ", f.Line))
			}
			if strings.Join(got, " ") != want {
				t.Errorf("found %+v, want %s", found, want)
			}
			wantPhrases(t, allTold(Result{Verdict: RuntimeError, Found: found}, Pitfalls{}), phrases)
		})
	}
}

func TestTheSanitizersAreChecked(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	c := language.Find("c")
	j := judgeFor(t, c)
	if used, err := j.CheckSanitizers(t.Context(), c); !used || err != nil {
		t.Errorf("used: %t, error: %v", used, err)
	}
	working, err := j.ready(t.Context(), c)
	testkit.Must(t, err)
	if err := working.withFlags("-lno-such-library").findKnownFault(t.Context()); err == nil || !strings.Contains(err.Error(), "no-such-library") {
		t.Errorf("a build that cannot link gave %v", err)
	}
}

func TestOutputsComeBeforeALongInputWhoseRowsAreFolded(t *testing.T) {
	r := Result{Verdict: WrongAnswer, Input: "100\n" + strings.Repeat("1 2 1\n", 99) + "2 3 1\n", Expected: "50\n", Got: "49\n"}
	var texts []string
	for _, exhibit := range r.Exhibits() {
		texts = append(texts, exhibit.Text)
	}
	if want := []string{"50\n", "49\n", "100\n1 2 1  (× 99)\n2 3 1\n"}; !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
	r.Input += strings.Repeat("1 2 1\n2 3 1\n", 200)
	if got := r.Exhibits()[2].Text; got != r.Input {
		t.Errorf("an input that will be a file was changed to %.40q", got)
	}
}

func TestATimeLimitShowsTheSizes(t *testing.T) {
	r := Result{
		Verdict: TimeLimit, Unshown: true, Slow: Timing{Size: 2_000_000, FirstLine: "300000"},
		Timings: []Timing{{Size: 5000, FirstLine: "1000", Time: 40 * time.Millisecond}},
	}
	wantPhrases(t, allTold(r, Pitfalls{}), "2,000,000 bytes, and its first line is 300000\n40 ms on 5,000 bytes that start with 1000\n")
}
