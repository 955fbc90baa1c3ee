package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/function"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

func signatureOf(t testing.TB, params string) *function.Signature {
	t.Helper()
	var signature function.Signature
	for text := range strings.SplitSeq(params, ",") {
		param, err := function.ParseParam(text)
		testkit.Must(t, err)
		signature.Params = append(signature.Params, param)
	}
	return &signature
}

// A function's name is followed by its verdict. After its code come the problem's parameters, or
// "-" for none, the arguments, and phrases that must be in what is told, or after "!" must not.
func TestFunctions(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, program := range programs(t, "functions") {
		name, want, _ := strings.Cut(program.Name, " ")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			code, rest, _ := strings.Cut(string(program.Data), "=>\n")
			lines := strings.Split(strings.TrimSpace(rest), "\n")
			trial := callOf(t, language.Read(name, code), lines[0], lines[1])
			j := judgeFor(t, trial.Language)
			tried, err := j.Try(t.Context(), trial)
			testkit.Must(t, err)
			if strings.Contains(name, "examined") {
				tried.Result, err = j.AddTrialFindings(t.Context(), trial, tried.Result)
				testkit.Must(t, err)
			}
			told := tell(tried)
			if tried.Verdict != Verdict(want) {
				t.Errorf("want %s, got:\n%.2000s", want, told)
			}
			for _, line := range append(lines[2:], "!moobot", "!Moobot") {
				if phrase, banned := strings.CutPrefix(line, "!"); strings.Contains(told, phrase) == banned {
					t.Errorf("want %q in:\n%.2000s", line, told)
				}
			}
		})
	}
}

func callOf(t *testing.T, source language.Source, params, typed string) Trial {
	t.Helper()
	trial := Trial{Language: source.Language, Code: source.Code, Input: typed}
	if params == "-" {
		call, err := trial.Detected()
		testkit.Must(t, err)
		return call
	}
	trial.Function = signatureOf(t, params)
	args, err := trial.Function.ParseArgs(typed)
	testkit.Must(t, err)
	trial.Input = args.JSON()
	return trial
}

func tell(tried TrialResult) string {
	told := fmt.Sprintf("returned <%s>\nprinted <%s>\n%s", strings.TrimSpace(string(tried.ReadableOutput())), strings.TrimSpace(string(tried.Streams.Stderr)), tried.Said)
	for _, line := range tried.TrialLines() {
		told += "\n" + english.Plain(line)
	}
	for _, f := range tried.Found {
		for _, text := range f.Texts() {
			told += "\n" + english.Plain(text)
		}
	}
	return told
}

// counters each return 100 / n plus the number of earlier calls that they know of, and never end for n = 7.
var counters = map[string]string{
	"py": "calls = []\ndef solution(n):\n    while n == 7: pass\n    print(n)\n    calls.append(n)\n    return 100 // n + len(calls) - 1\n",
	"java": `class Solution { static int calls; int own;
		public int solution(int n) { while (n == 7) {} System.out.println(n); return 100 / n + calls++ + own++; } }`,
	"kt": `var calls = 0
		class Solution { fun solution(n: Int): Int { while (n == 7) {}; println(n); return 100 / n + calls++ + listOf(0).map { it }.sum() } }`,
	"cpp": `int calls; int solution(int n) { for (volatile int m = n; m == 7;) {} if (!n) abort(); printf("%d", n); return 100 / n + calls++; }`,
	"js": `function solution(n) { while (n == 7); console.log(n); if (!n) throw new Error("zero");
		Array.calls = (Array.calls ?? -1) + 1; leaked = typeof leaked == "undefined" ? 0 : 1; return Math.floor(100 / n) + Array.calls + leaked }`,
}

func startCounter(t testing.TB, id string) *Runner {
	t.Helper()
	l := language.Find(id)
	runner, err := judgeFor(t, l).Start(t.Context(), Program{Language: l, Code: counters[id], Function: signatureOf(t, "int n"), Time: 600 * time.Millisecond})
	testkit.Must(t, err)
	t.Cleanup(runner.Close)
	return runner
}

func TestEachCallOfARunnerStartsAfresh(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	inputs := []string{"[1]", "[2]", "[0]", "[1]", "[0]", "[0]", strings.Repeat(" ", 20_000) + "[4]", "[5]", "[7]", "[1]"}
	want := []string{"100", "50", "RE", "100", "RE", "RE", "25", "20", "TLE"}
	for id := range counters {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			runner := startCounter(t, id)
			outcomes, err := runner.RunAll(inputs)
			testkit.Must(t, err)
			var got []string
			for _, outcome := range outcomes {
				got = append(got, cmp.Or(strings.TrimSpace(outcome.Output), string(outcome.Verdict)))
			}
			if !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
			if shares := runner.batch != nil; shares != (id != "cpp") || runner.vanished > 0 {
				t.Errorf("sharing a runtime is %t, and %d shared runs failed for no reason", shares, runner.vanished)
			}
		})
	}
}

// The ratio is of the time that 300 calls take to the time that they take in fresh processes.
func BenchmarkRunner(b *testing.B) {
	inputs := slices.Repeat([]string{"[3]"}, 300)
	for _, id := range []string{"py", "java", "kt", "js", "cpp"} {
		b.Run(id, func(b *testing.B) {
			runner := startCounter(b, id)
			for b.Loop() {
				_, err := runner.RunAll(inputs)
				testkit.Must(b, err)
			}
			const sampled = 20
			runner.batch = nil
			start := time.Now()
			_, err := runner.RunAll(inputs[:sampled])
			testkit.Must(b, err)
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*len(inputs))/(time.Since(start).Seconds()/sampled), "of-fresh")
		})
	}
}
