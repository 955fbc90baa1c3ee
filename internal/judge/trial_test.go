package judge

import (
	"strings"
	"testing"

	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

// Each program reads "3 4". Its name is followed by its verdict, and its code by phrases that must be in what it tells.
func TestTrials(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, program := range programs(t, "trials") {
		name, want, _ := strings.Cut(program.Name, " ")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			code, phrases, _ := strings.Cut(string(program.Data), "=>\n")
			source := language.Read(name, code)
			tried, err := judgeFor(t, source.Language).Try(t.Context(), Trial{Language: source.Language, Code: source.Code, Input: "3 4\n"})
			if err != nil {
				t.Fatal(err)
			}
			told := "stdout: " + string(tried.Streams.Stdout) + "\nstderr: " + string(tried.Streams.Stderr) + "\n" + tried.Said
			for _, line := range tried.TrialLines() {
				told += "\n" + english.Plain(line)
			}
			for _, f := range tried.Found {
				told += "\nfound " + string(f.Kind) + " at " + f.Excerpt()
			}
			if strings.Contains(told, "No module named 'numpy'") {
				testkit.Need(t, "numpy", errNotInstalled)
			}
			if tried.Verdict != Verdict(want) {
				t.Errorf("want %s, got:\n%.2000s", want, told)
			}
			for phrase := range strings.Lines(phrases) {
				if !strings.Contains(told, strings.TrimSpace(phrase)) {
					t.Errorf("want %q in:\n%.2000s", phrase, told)
				}
			}
		})
	}
}

var errNotInstalled = &Unavailable{}

func TestPythonStandsInWherePyPyIsMissing(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	judgeFor(t, language.Find("py"))
	pypy := language.Find("pypy3")
	j := New(testkit.JudgeCache(t))
	j.toolchains[pypy] = func() (*toolchain, error) { return nil, errNotInstalled }
	tried, err := j.Try(t.Context(), Trial{Language: pypy, Code: "print(7)"})
	if err != nil || tried.Language != "py" || string(tried.Streams.Stdout) != "7\n" {
		t.Errorf("got %+v, %v", tried, err)
	}
}

func TestAFunctionBesideAMainBlockIsCalledWithArguments(t *testing.T) {
	const code = "def solution(a):\n    return a\nif __name__ == '__main__':\n    print(solution(input()))\n"
	for input, want := range map[string]bool{"[1, 2]": true, "a = 4": true, "4": false, "[1], [2]": false, "": false} {
		trial, err := Trial{Language: language.Find("python"), Code: code, Input: input}.Detected()
		if called := trial.Function != nil; err != nil || called != want {
			t.Errorf("%q: called is %t, with %v", input, called, err)
		}
	}
}
