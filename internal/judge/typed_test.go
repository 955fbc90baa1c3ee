package judge

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
	"moobot/solver"
)

// typedProblem opens Equal Pairs with some files replaced, or with "" removed.
func typedProblem(t testing.TB, changes files) *folder.Problem {
	t.Helper()
	content := testkit.Typed(t)
	maps.Copy(content, changes)
	maps.DeleteFunc(content, func(_, text string) bool { return text == "" })
	problem, err := (*folder.Library)(nil).OpenZip("pairs", "pairs", content.Zip(t))
	testkit.Must(t, err)
	return problem
}

// toldLater words a result that has been stored, with no problem at hand.
func toldLater(t testing.TB, judged Result) string {
	t.Helper()
	var r Result
	stored, err := json.Marshal(judged)
	testkit.Must(t, err, json.Unmarshal(stored, &r))
	told := []string{string(r.Verdict), english.Plain(r.Summary())}
	for _, exhibit := range r.Exhibits() {
		told = append(told, english.Lines(append([]solver.Text{exhibit.Label}, exhibit.Notes...)...).String(), strings.TrimSpace(exhibit.Text))
	}
	return strings.Join(append(told, english.Lines(slices.Concat(r.Difference(), r.Diagnosis(Pitfalls{}))...).String()), "\n")
}

const (
	pairsWithItself = "def solution(cards, k):\n    return sum(a + b == k for i, a in enumerate(cards[:400]) for b in cards[:i + 1])\n"
	readsPairs      = "\nn, k = map(int, input().split())\nprint(solution(list(map(int, input().split())), k))\n"
)

func TestVerdictsOnATypedProblem(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	sound := testkit.Typed(t)
	right := sound["solutions/solution.py"]
	settings := func(old, changed string) string { return strings.Replace(sound["function.yaml"], old, changed, 1) }
	slowIsNamed := files{
		"mistakes/every_pair.py": sound["brute.py"],
		"lesson.en.md":           sound["lesson.en.md"] + "## Mistake: every_pair.py\nTries every pair\nCount instead.",
		"function.yaml":          sound["function.yaml"] + "  every_pair.py: TLE\n",
	}
	for _, c := range []struct {
		name    string
		changes files
		code    string
		// wants are all in what the member is told, and one that starts with ! is not.
		wants []string
	}{
		{"a function", nil, right, []string{"AC\n", "!examples"}},
		{"a program", nil, right + readsPairs, []string{"AC\n"}},
		{"a function's mistake", nil, pairsWithItself, []string{"WA\n", "found:\ncards = [", "Expected:\n0\n", "Pairs a card with itself", "before you count", "!Keeps a set"}},
		{"a program's mistake", nil, pairsWithItself + readsPairs, []string{"WA\n", "found:\n1 ", "Pairs a card with itself"}},
		{"the same on the smallest input only", nil, "def solution(cards, k):\n    return 2 if k == 13 else 1\n", []string{"WA\n", "!known mistake"}},
		{"too slow", slowIsNamed, sound["brute.py"], []string{"TLE\n", "The test has len(cards) = ", "Tries every pair"}},
		{"examples alone", files{"solutions/solution.py": ""}, "def solution(cards, k):\n    return 2\n", []string{"AC\n", "Only the examples were tried"}},
		{"unread constraints", files{"function.yaml": settings("layout:", "unread: [No card is half of k.]\nlayout:"), "mistakes/with_itself.py": "", "lesson.en.md": "", "lesson.ko.md": ""},
			"def solution(cards, k):\n    return {13: 2, 10: 3}.get(k, -1)\n", []string{"WA\n", "check that it is allowed"}},
		{"a program for a function", files{"function.yaml": settings("layout:", "unused:")}, "print(input())\n", []string{"CE\n", "solution("}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			python := language.Find("py")
			result, err := judgeFor(t, python).Judge(t.Context(), Submission{Tests: FolderTests(typedProblem(t, c.changes)), Language: python, Code: c.code})
			testkit.Must(t, err)
			told := toldLater(t, result)
			for _, want := range c.wants {
				if text, absent := strings.CutPrefix(want, "!"); strings.Contains(told, text) == absent {
					t.Errorf("want %q, but it says:\n%s", want, told)
				}
			}
		})
	}
}

func TestAnyFolderCanNameAMistake(t *testing.T) {
	t.Parallel()
	problem := changed(t, "stretch", files{
		"mistakes/empty.c": greedy,
		"mistakes/zero.c":  inC(`puts("0");`),
		"lesson.md":        "## Mistake: empty.c\nAllows an empty stretch\nStart from the first number.\n## Mistake: zero.c\nPrints zero\nDo not.",
	})
	c := language.Find("c")
	result, err := judgeFor(t, c).Judge(t.Context(), Submission{Tests: FolderTests(problem), Language: c, Code: greedy + "\n// mine"})
	testkit.Must(t, err)
	if told := toldLater(t, result); !strings.Contains(told, "Allows an empty stretch") || strings.Contains(told, "Prints zero") {
		t.Error(told)
	}
}

func TestCheckingATypedProblem(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	sound := testkit.Typed(t)
	right := sound["solutions/solution.py"]
	for want, changes := range map[string]files{
		"": nil,
		"solutions/solution.py: For cards = [4, 9, 2, 4], k = 13 it returns 2, but function.yaml gives 3.": {
			"function.yaml": strings.Replace(sound["function.yaml"], "result: 2", "result: 3", 1),
		},
		"brute.py: For cards = ":                                 {"brute.py": pairsWithItself},
		"solutions/z.py: It gets WA":                             {"solutions/z.py": pairsWithItself},
		"mistakes/once_each.py: It gets AC, but should get WA.":  {"mistakes/once_each.py": right},
		"generators/g.py: Its input for the seed 1 is not valid": {"generators/g.py": "print('[[0], 2]')"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			report, err := judgeFor(t, language.Find("py")).Verify(t.Context(), typedProblem(t, changes), VerifyOptions{Quick: true})
			testkit.Must(t, err)
			if got := english.Lines(report.Digest()...).String(); !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestPythonMustKeepToHalfItsTime(t *testing.T) {
	example := folder.Example{Program: folder.Program{Language: language.Find("py")}}
	for took, slow := range map[time.Duration]bool{2 * time.Second: false, 3 * time.Second: true} {
		result := Result{Verdict: Accepted, Time: took, Limits: solver.Limits{Time: 5 * time.Second}}
		if _, err := reviewResult(nil, example, result, false); (err != nil) != slow {
			t.Errorf("%v of 5 s gives %v", took, err)
		}
	}
}
