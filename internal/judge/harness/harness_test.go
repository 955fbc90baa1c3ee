package harness

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"moobot/internal/function"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

var wanted = function.Signature{Params: []function.Param{
	{Name: "a", Type: function.Type{Kind: function.Int, Depth: 1}},
	{Name: "k", Type: function.Type{Kind: function.Int}},
}}

// Each source's name is its language, its form, and either the function that is called with a
// list and a number, or the refusal.
func sources(t testing.TB) []txtar.File {
	return txtar.Parse([]byte(testkit.ReadFile(t, "testdata/sources.txtar"))).Files
}

func TestWhatIsCalled(t *testing.T) {
	for _, file := range sources(t) {
		id, want, _ := strings.Cut(file.Name, " ")
		l, code := language.Find(id), string(file.Data)
		form := "neither"
		switch f := Detect(l, code); {
		case f.Function != nil && f.Program:
			form = "both"
		case f.Function != nil:
			form = "function"
		case f.Program:
			form = "program"
		}
		w := Wrap(l, code, wanted)
		called := strings.TrimSpace(string(w.Refusal.Kind) + " " + w.Refusal.Name)
		if called == "" {
			called = w.declared.Signature.String()
		}
		if got := form + ": " + called; got != want {
			t.Errorf("got %s, want %s, for:\n%s", got, want, code)
		}
		if read := language.Read("", code).Language; form == "function" && read != l && w.Refusal.Kind == "" {
			t.Errorf("without its name, this is not taken for %s:\n%s", l.Name, code)
		}
	}
}

func TestArgumentsWithNoProblem(t *testing.T) {
	for _, c := range []struct{ id, code, typed, want string }{
		{"py", "def solution(n: int, memo={}): pass", "10000000000", "[10000000000]"},
		{"py", "def solution(a, k=1): pass", "k = 2, a = 'x'", `["x",2]`},
		{"py", "def solution(a, k): pass", "[[1], 2]", "[[1],2]"},
		{"js", "const solution = (...all) => all", "1 2 3", "[1,2,3]"},
		{"java", "class Solution { int solution(double x, char[] c) {} }", "1, {'a'}", `[1.0,["a"]]`},
		{"java", "class Solution { int solution(int n) {} }", "10000000000", "function.args.wrong"},
		{"cpp", "int solution(vector<string> words, int k) {}", " \n", `example="words = [\"ab\"], k = 1"`},
	} {
		_, args, err := Detect(language.Find(c.id), c.code).Function.ParseArgs(c.typed)
		if err == nil && args.JSON() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %s, %v, want %s", c.code, c.typed, args.JSON(), err, c.want)
		}
	}
}

func TestOnlyCodeThatKnowsBigIntIsGivenOne(t *testing.T) {
	for body, want := range map[string]bool{"k / 2": false, "'1n' + x1n": false, "k + 1n": true, "BigInt(k)": true, "k /* bigint */": true} {
		w := Wrap(language.Find("js"), "function solution(a, k) { return "+body+"; }", wanted)
		if got := strings.HasSuffix(w.Language.Run, ":exact"); got != want {
			t.Errorf("%s is run as %s", body, w.Language.Run)
		}
	}
}

func FuzzWrap(f *testing.F) {
	for _, file := range sources(f) {
		f.Add(string(file.Data))
	}
	f.Fuzz(func(t *testing.T, code string) {
		for _, l := range supported() {
			Detect(l, code)
			if w := Wrap(l, code, wanted); strings.Count(w.Code, "\n") != strings.Count(code, "\n") {
				t.Errorf("in %s the lines have moved:\n%s", l.Name, w.Code)
			}
		}
	})
}
