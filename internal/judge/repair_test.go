package judge

import (
	"strings"
	"testing"

	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

func TestOnlyWhatDoesNotCompileIsRepaired(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, c := range []struct {
		name, code string
		verdict    Verdict
		note       string
	}{
		{"a.py", "1  print(“x”)", WrongAnswer, "removed its line numbers, and straightened its curled quotes"},
		{"a.py", "print(“x”) +", CompileError, "straightened its curled quotes"},
		{"a.py", "print('m\u00a0')", WrongAnswer, "line 1 holds U+00A0"},
		{"a.py", "1\n2\nprint('x')", WrongAnswer, ""},
		{"a.js", "console.log(\u00a0'x')", WrongAnswer, ""},
	} {
		result, _ := judged(t, "moo", c.name, c.code)
		note := ""
		for _, text := range result.SourceNotes() {
			note += english.Plain(text)
		}
		if result.Verdict != c.verdict || !strings.Contains(note, c.note) || c.note == "" && note != "" {
			t.Errorf("%q: got %s and %q, want %s and %q", c.code, result.Verdict, note, c.verdict, c.note)
		}
	}
}

func TestRepairKeepsWhatCompiles(t *testing.T) {
	python := language.Find("py")
	for sent, want := range map[string]string{"1\n2\nprint(1)\n": "1\n2\nprint(1)\n", "1 print(1)\n": "print(1)\n"} {
		if got, err := judgeFor(t, python).Repair(t.Context(), python, sent); err != nil || got.Code != want {
			t.Errorf("%q: got %q and error %v, want %q", sent, got.Code, err, want)
		}
	}
}
