package typed

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"moobot/internal/catalog/folder/tree"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/shape"
	"moobot/internal/testkit"
)

var english = locale.Load(nil).In(chat.English)

func read(text string) (*Problem, error) {
	return Read(tree.OfTexts(map[string]string{SettingsFile: text}))
}

func mustRead(t *testing.T, text string) *Problem {
	t.Helper()
	p, err := read(text)
	testkit.Must(t, err)
	return p
}

func TestFaultsNameTheirPlace(t *testing.T) {
	sound := testkit.Typed(t)[SettingsFile]
	for _, c := range []struct{ old, changed, want string }{
		{"int k", "integer! k", "(parameters): "},
		{"int k", "int cards", "(parameters): `cards` is given twice."},
		{"result: long", "result: longer", "(result): `longer` is not a type."},
		{"result: long", "result: long\norder: any", "(order): It can only be"},
		{"result: long", "result: long\ntolerance: 0.1", "(tolerance): It must lie"},
		{"result: long", "result: long\nname: a;b", "(name): `a;b` cannot be"},
		{"2 <= k", "2 <= m", "(constraints): "},
		{"k = 13", "k = [13]", "(example-1): "},
		{"result: 2", "result: [2]", "(example-1): It needs a result of the type `long`."},
		{"result: 2", "answer: 2", "(example-1): It needs a result"},
		{"k = 13", "k = 1", "(example-1): "},
		{"[5, 5, 5]", "[5, 5, 5000]", "(case-1): "},
		{`"k = 2"`, `"k = 1"`, "(edge-1): "},
		{"- len(cards) k", "- len(cards)", "(layout): It leaves out `k`."},
		{"- len(cards) k", "- len(k) k", "(layout): `len(k) k` is not a line"},
		{"- len(cards) k", "- cards k", "(layout): The list `cards` needs a line of its own."},
	} {
		p, err := read(strings.Replace(sound, c.old, c.changed, 1))
		if err == nil {
			_, err = p.Suite(nil, Solver{Solve: func([]string) ([]string, error) { return nil, nil }})
		}
		fault, _ := errors.AsType[*tree.Fault](err)
		if want := strings.ReplaceAll(c.want, "`", ""); fault == nil || !strings.Contains(english.Plain(fault.Text()), want) {
			t.Errorf("with %q got %v, want %q", c.changed, err, want)
		}
	}
}

const everyType = `
parameters: [int n, "int[][] roads", "string[] grid", "long[] costs", string word, bool open, char mark, "string[][] names", float rate]
result: int
constraints:
  - 1 <= n <= 5
  - len(roads) = n - 1
  - len(roads[i]) = 2
  - 0 <= len(costs) <= 4
  - 1 <= len(grid) <= 3
  - 1 <= len(grid[i]) <= 3
  - rectangular grid
  - letters grid[i] ".#"
  - 0 <= len(word) <= 5
  - letters word a-z
  - letters mark a-z
  - 1 <= len(names) <= 2
  - 1 <= len(names[i]) <= 2
  - 1 <= len(names[i][j]) <= 2
  - letters names[i][j] a-z
  - 0 <= rate <= 1
layout: [n open mark rate, roads, "len(grid) len(grid[0])", grid, costs, len(names), names, word]
examples:
  - input: 2, [[1, 2]], [".#"], [7, 8], "ab", true, "x", [["a", "b"]], 0.5
    result: 1
`

func TestStandardInputReadsBack(t *testing.T) {
	p := mustRead(t, everyType)
	if got, want := p.layout.Input(p.Examples[0].Args), "2 true x 0.5\n1 2\n1 2\n.#\n7 8\n1\na b\nab\n"; got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
	for seed := range uint64(200) {
		args, err := p.valid.Generate(seed, shape.Small)
		testkit.Must(t, err)
		back, form, err := p.ReadInput(p.layout.Input(args))
		if err != nil || back.JSON() != args.JSON() || form.Function() != nil {
			t.Fatalf("%s came back as %s (error: %v)", args.JSON(), back.JSON(), err)
		}
	}
}

func TestReadsInputsInEitherForm(t *testing.T) {
	p := mustRead(t, testkit.Typed(t)[SettingsFile])
	for text, want := range map[string]string{
		"cards = [1, 2], k = 3":   "function [[1,2],3]",
		"k = 3\ncards = [1,2]":    "function [[1,2],3]",
		"[[1,2],3]":               "function [[1,2],3]",
		"\r\n2  3 \r\n1 2\r\n\n":  "program [[1,2],3]",
		"3 3\n1 2":                "It gives 3 for len(cards), which is 2.",
		"2\n1 2":                  "Line 1: Expected len(cards) k, but the number of values there is 1.",
		"2 3\n1 2\n9":             "Line 3: The input should have ended",
		"2 3\n1 x":                "Line 2: ",
		"cards = [1, 2]":          "also needs k",
		"cards = [1, 5000], k= 3": "cards[i]",
	} {
		args, form, err := p.ReadInput(text)
		got := map[bool]string{true: "program ", false: "function "}[form.layout != nil] + args.JSON()
		if err != nil {
			got = english.Plain(Reason(err))
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestALayoutMustReadBack(t *testing.T) {
	p := mustRead(t, "{parameters: [string a, string b], result: int, layout: [a b], examples: [{input: '\"x y\", \"z\"', result: 1}]}")
	if p.CheckLayout(p.ExampleTests()) == nil {
		t.Error("a string with a space may stand beside another")
	}
}

func TestComparesInEitherForm(t *testing.T) {
	for _, c := range []struct {
		settings, answer, returned, printed string
		same                                bool
	}{
		{"result: bool", "true", "true", "True\n", true},
		{"result: bool", "true", "false", "1\n", false},
		{"result: string", `"Ab"`, `"ab"`, "ab\n", false},
		{"result: float", "0.5", "0.500001", "0.500001", true},
		{"result: float, tolerance: 1e-9", "0.5", "0.500001", "0.500001", false},
		{"result: long", "9007199254740993", "9007199254740992", "9007199254740992", false},
		{"result: 'int[]'", "[1,2]", "[2,1]", "2 1", false},
		{"result: 'int[]'", "[]", "[ ]", "", true},
		{"result: 'int[]', order: any", "[1,2]", "[2,1]", "2\n1\n", true},
		{"result: 'int[][]', order: any", "[[1,2],[3]]", "[[3],[1,2]]", "3\n1 2\n", true},
		{"result: 'int[][]', order: any", "[[1,2],[3]]", "[[3],[2,1]]", "3\n2 1\n", false},
		{"result: 'int[]', order: any", "[1]", "null", "x", false},
	} {
		p := mustRead(t, fmt.Sprintf("{parameters: [int n], %s, layout: [n], examples: [{input: '1', result: '%s'}]}", c.settings, c.answer))
		for got, form := range map[string]Form{c.returned + " ": p.AsFunction(), c.printed: p.AsProgram()} {
			if same := form.Compare(form.Output(c.answer), got) == nil; same != c.same {
				t.Errorf("%s: %q for %s counts as the same: %t", c.settings, got, c.answer, same)
			}
		}
	}
}

func TestUnreadRulesExcuseTheSolution(t *testing.T) {
	failsOver := func(most int) Solver {
		return Solver{Name: "solution.py", Solve: func(inputs []string) (answers []string, err error) {
			for _, input := range inputs {
				if len(input) > most {
					return answers, &tree.Fault{}
				}
				answers = append(answers, "2")
			}
			return answers, nil
		}}
	}
	sound := testkit.Typed(t)[SettingsFile]
	if _, err := mustRead(t, sound).Suite(nil, failsOver(30_000)); err == nil {
		t.Error("a solution may fail on a valid input")
	}
	p := mustRead(t, sound+"unread: [There is always a pair.]")
	if few, err := p.Suite(nil, failsOver(30_000)); err != nil || len(few.Tests) < 40 {
		t.Errorf("a few failures leave %d tests (error: %v)", len(few.Tests), err)
	}
	if many, err := p.Suite(nil, failsOver(20)); err != nil || len(many.Tests) != len(p.Examples) || many.Fault == nil {
		t.Errorf("many failures leave %d tests (error: %v)", len(many.Tests), err)
	}
}
