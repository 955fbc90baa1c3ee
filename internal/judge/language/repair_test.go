package language

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestRepair(t *testing.T) {
	for _, c := range []struct {
		id, sent, want string
		repairs        []Repair
	}{
		{"py", `print(“it’s”, "a “b”", ‘c’)  # “d”`, `print("it's", "a “b”", 'c')  # “d”`, []Repair{Quotes}},
		{"c", `f("%d”, a); g("%d”); // x`, `f("%d", a); g("%d"); // x`, []Repair{Quotes}},
		{"c", `f(“a\”b"); /* it’s */`, `f("a\"b"); /* it’s */`, []Repair{Quotes}},
		{"py", "a = 7 // 2 + len(“x”)", `a = 7 // 2 + len("x")`, []Repair{Quotes}},
		{"py", "if\u00a0a:\u200b\n\u3000b('\u00a0')", "if a:\n b(' ')", []Repair{Spaces}},
		{"cpp", `while（n—）a –= f("—")；`, `while(n--)a -= f("—");`, []Repair{Punctuation}},
		{"cpp", "cin &gt;&gt; a &amp;&amp; &quot;&amp;lt;&quot;", `cin >> a && "&lt;"`, []Repair{Entities}},
		{"py", "  if a:\n\n    b\n", "if a:\n\n  b\n", []Repair{Indent}},
		{"py", "1\u00a0a = ‘x’\n2\u00a0b\n", "a = 'x'\nb\n", []Repair{Spaces, LineNumbers, Quotes}},
		{"cpp", "1\n2\nint a;\nint b;\n", "int a;\nint b;\n", []Repair{LineNumbers}},
		{"cpp", "1\nint a;\n2\nint b;\n", "int a;\nint b;\n", []Repair{LineNumbers}},
	} {
		if got := Find(c.id).Repair(c.sent); got.Code != c.want || !slices.Equal(got.Repairs, c.repairs) {
			t.Errorf("%q: got %q by %v, want %q by %v", c.sent, got.Code, got.Repairs, c.want, c.repairs)
		}
	}
}

func TestAnOrdinaryErrorIsNotRepaired(t *testing.T) {
	for id, code := range map[string]string{
		"py":   "print('“a”\u00a0—'  # it’s\n'''\n’\n'''\n",
		"cpp":  "  int *p = &lt; // “\u00a0\n  a < 1'000\n",
		"rust": "fn f<'a>(s: &str) {\n\"’\"\n",
		"js":   "1 + 2\n5 + `’\n`\n",
	} {
		if got := Find(id).Repair(code); got.Repairs != nil {
			t.Errorf("%q: got %q by %v", code, got.Code, got.Repairs)
		}
	}
}

func TestLineNumbersInEveryStyle(t *testing.T) {
	code := strings.Repeat("for a in b:\n    if a:\n        c\n\n", 30)
	for _, style := range []string{"%d %s", "%d%s", "%4d  %s", "%-4d%s", "%03d: %s", "%d.\t%s", "%6d\t%s", "%3d | %s", "%d) %s"} {
		for _, first := range []int{1, 2, 8} {
			var numbered strings.Builder
			for i, line := range slices.Collect(strings.Lines(code)) {
				fmt.Fprintf(&numbered, style, first+i, line)
			}
			if got := cutLineNumbers(numbered.String()); !slices.Equal(trimmedLines(got), trimmedLines(code)) {
				t.Errorf("%q from %d: got %q", style, first, got[:200])
			}
		}
	}
}

func trimmedLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRight(line, " \t\n"))
	}
	return lines
}

func TestFirstInvisibleIsInAString(t *testing.T) {
	got := Find("py").FirstInvisible("# a\u00a0b\nprint('''\n\u200b''')\n")
	if want := (Invisible{Line: 3, Rune: '\u200b'}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
