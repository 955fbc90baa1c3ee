package counterexample_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"moobot/internal/counterexample"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/locale"
	"moobot/internal/testkit"
	"moobot/solver"
)

// tallest asks for the sum of the k greatest heights.
const tallest = `제한사항
2 ≤ heights의 길이 ≤ 100,000
heights의 원소는 1 이상 1,000 이하인 자연수입니다.
k는 1 이상 heights의 길이 이하입니다.
입출력 예
heights	k	result
[4, 9, 2]	2	13
[7, 1]	1	7
`

const (
	sorting   = "def solution(heights, k):\n    return sum(sorted(heights)[-k:])  # secret\n"
	heap      = "import heapq\ndef solution(h, n):\n    return sum(heapq.nlargest(n, h))  # secret\n"
	dropsTies = "def solution(heights, k):\n    return sum(sorted(set(heights))[-k:])\n"
	inJava    = `import java.util.*;
class Solution {
    public int solution(int[] heights, int k) {
        Arrays.sort(heights);
        return Arrays.stream(heights, heights.length - k, heights.length).sum();
    }
}`
)

func python(code string) counterexample.Program {
	return counterexample.Program{Language: language.Find("python"), Code: code}
}

func request(page, mine string, references ...string) counterexample.Request {
	r := counterexample.Request{Page: page, Mine: python(mine)}
	for _, code := range references {
		r.References = append(r.References, python(code))
	}
	return r
}

// except is a right program but for what it does first under a condition.
func except(condition, statement string) string {
	return "def solution(heights, k):\n    if " + condition + ": " + statement + "\n    return sum(sorted(heights)[-k:])\n"
}

func newJudge(t testing.TB, languages ...string) *judge.Judge {
	t.Helper()
	testkit.Slow(t)
	j := judge.New(testkit.JudgeCache(t))
	for _, id := range languages {
		testkit.Need(t, id, j.Has(language.Find(id)))
	}
	return j
}

// words gives all that a member sees of a result that has been stored.
func words(t *testing.T, r counterexample.Result) []string {
	t.Helper()
	stored, err := json.Marshal(r)
	var opened counterexample.Result
	testkit.Must(t, err, json.Unmarshal(stored, &opened))
	if strings.Contains(string(stored), "secret") {
		t.Errorf("the result quotes a reference: %s", stored)
	}
	var all []string
	for _, lang := range locale.Langs {
		texts := append([]solver.Text{opened.Heading()}, opened.Lines()...)
		for _, e := range opened.Exhibits() {
			texts = append(texts, e.Label, solver.Literal(e.Text))
		}
		var text string
		for _, line := range texts {
			text += bundle.In(lang).Plain(line) + "\n"
		}
		if strings.Contains(text, "counterexample.") || strings.Contains(text, "{") {
			t.Errorf("a message or a value is missing:\n%s", text)
		}
		all = append(all, text)
	}
	return all
}

var bundle = locale.Load(nil)

func TestSearch(t *testing.T) {
	j := newJudge(t, "python")
	const (
		stdin    = "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 100)\n예제 입력 1\n3\n4 9 2\n예제 출력 1\n9\n"
		read     = "input()\na = list(map(int, input().split()))\n"
		format   = "log\tresult\n\"09:30 IN;10:00 OUT\"\t1"
		crashing = "raise KeyError('secret')"
	)
	pasted := request(tallest, sorting, "def solution(heights, k):\n    return 13\n")
	pasted.Pasted = true
	for name, c := range map[string]struct {
		request counterexample.Request
		outcome counterexample.Outcome
		says    string
	}{
		"two references": {request(tallest, dropsTies, except("k", crashing), sorting, heap), counterexample.Lead,
			"Yours returns 1, and two teammates' programs return 2.\nIs this input allowed? I made it from the page, so check it against the constraints.\nInput\nheights = [1, 1], k = 2\n"},
		"a copy is no second":               {request(tallest, dropsTies, sorting, sorting+"\n"), counterexample.Lead, "one teammate's program gives 2. Either could be"},
		"a correction is kept":              {request(tallest+"\nCorrections:\ndistinct heights", dropsTies, sorting), counterexample.NoDifference, "Yours agrees with one"},
		"at a bound":                        {request(tallest, except("max(heights) == 10**3", "return 0"), heap), counterexample.Lead, "1000"},
		"crash":                             {request(tallest, except("k == len(heights)", "heights[k]"), heap), counterexample.Lead, "IndexError"},
		"example":                           {request(tallest, except("k == 1", "return 5"), heap), counterexample.FailsExample, "Yours returns 5, and the page says 7."},
		"misread":                           {request(tallest, except("k == 1", "return 5"), except("k == 1", "return 6")), counterexample.Declined, "probably misread the page"},
		"example, a later reference passes": {request(tallest, except("k", "return 5"), except("k", "return 6"), except("k", "return 8"), heap), counterexample.FailsExample, "the page says 13."},
		"not built":                         {request(tallest, "def solution(heights, k)\n", heap), counterexample.NotBuilt, "SyntaxError"},
		"references crash":                  {request(tallest, sorting, except("k > 2", crashing)), counterexample.Declined, "must be missing a constraint"},
		"references disagree":               {request(tallest, sorting, heap, dropsTies), counterexample.Declined, "They disagree on heights = "},
		"none passes":                       {request(tallest, sorting, except("k", crashing)), counterexample.Declined, "none of the other programs"},
		"pasted fails":                      {pasted, counterexample.Declined, "fails the example heights = [7, 1], k = 1"},
		"format":                            {request(format, "def solution(log): return 1", "def solution(s): return 1"), counterexample.Declined, "log has a format of its own"},
		"no examples":                       {request("Sum them.", sorting, heap), counterexample.Declined, "no examples"},
		"whole programs":                    {request(stdin, read+"print(max(a[:-1] or a))", read+"print(max(a))"), counterexample.Lead, "Yours prints 2, and one teammate's program gives 3"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, err := counterexample.Search(t.Context(), j, c.request)
			testkit.Must(t, err)
			if english := words(t, r)[0]; r.Outcome != c.outcome || !strings.Contains(english, c.says) {
				t.Errorf("got %s, want %s with %q:\n%s", r.Outcome, c.outcome, c.says, english)
			}
		})
	}
}

func TestAPageWithOtherRightAnswersIsDeclinedBeforeAnythingRuns(t *testing.T) {
	for statement, says := range map[string]string{
		"Each row has exactly one solution.": "promises one answer (exactly one solution)",
		"On a tie, return any of them.":      "allows several answers (return any of them)",
	} {
		r, err := counterexample.Search(t.Context(), nil, request(statement+"\n"+tallest, dropsTies, sorting))
		testkit.Must(t, err)
		if english := words(t, r)[0]; r.Outcome != counterexample.Declined || !strings.Contains(english, says) {
			t.Errorf("got %s:\n%s", r.Outcome, english)
		}
	}
}

// BenchmarkSearch finds and shrinks a bug. It reports the time also as a multiple
// of that for building and running the same three programs once each.
func BenchmarkSearch(b *testing.B) {
	j := newJudge(b, "python", "java")
	java := func(code string) counterexample.Program {
		return counterexample.Program{Language: language.Find("java"), Code: code}
	}
	for name, r := range map[string]counterexample.Request{
		"python": request(tallest, dropsTies, sorting, heap),
		"java": {
			Page:       tallest,
			Mine:       java(strings.Replace(inJava, ".sum()", ".distinct().sum()", 1)),
			References: []counterexample.Program{java(inJava), java(strings.ReplaceAll(inJava, "heights", "a"))},
		},
	} {
		b.Run(name, func(b *testing.B) {
			once := func() {
				for _, p := range append(r.References, r.Mine) {
					_, err := j.Try(b.Context(), judge.Trial{Language: p.Language, Code: p.Code, Function: r.Declared(), Input: "[[7,1],1]"})
					testkit.Must(b, err)
				}
			}
			once()
			start := time.Now()
			once()
			baseline := time.Since(start)
			for b.Loop() {
				if result, err := counterexample.Search(b.Context(), j, r); err != nil || result.Outcome != counterexample.Lead {
					b.Fatalf("got %+v, %v", result, err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(baseline), "x-three-runs")
		})
	}
}
