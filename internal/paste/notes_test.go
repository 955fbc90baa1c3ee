package paste_test

import (
	"strings"
	"testing"

	"moobot/internal/paste"
)

// noted gives a paste's summary, and those of its notes that have some key.
func noted(t *testing.T, id, key string, docs ...paste.Document) (answers, notes string) {
	t.Helper()
	inputs, err := reader.Read(t.Context(), problems.Find(id), docs...)
	if err != nil {
		t.Errorf("%+v: %v", docs, err)
	}
	for _, in := range inputs {
		answer, _ := in.Solve()
		for _, note := range answer.Notes {
			if rest, ok := strings.CutPrefix(note.String(), key); ok {
				notes += strings.TrimSpace(rest)
			}
		}
	}
	return summary(inputs), notes
}

func TestDataBesideAnInputIsNamed(t *testing.T) {
	two := fenced("", "1 2 1\n3 2 1\n")
	for _, c := range []struct{ id, text, want string }{
		{"moo", "13\n" + fenced("", "11\n"), `found="13"`},
		{"moo", "Input: 13\n" + fenced("", "11\n"), `found="13"`},
		{"moo", "```11``` 13", `found="13"`},
		{"shell", two + "\n1 3 1", `found="1 3 1"`},
		{"shell", "look\n1 3 1\n" + two, `found="1 3 1"`},
		{"message", fenced("", group) + "\nBob P P N P", `found="Bob P P N P"`},
		{"", fenced("", "11\n") + fenced("", "12 13\n"), `found="12 13"`},

		{"shell", "is this right?\n" + two + "\nthanks", ""},
		{"shell", "예제 입력 1\n" + two + "\n예제 출력 1\n2", ""},
		{"shell", two + "my output" + fenced("", "1\n"), ""},
		{"shell", fenced("cpp", "int main() {\n1, 2, 3\n}\n") + two, ""},
		{"", "2nd try: what is `13`?", ""},
	} {
		if _, got := noted(t, c.id, "paste.left_out", paste.Document{Text: c.text}); got != c.want {
			t.Errorf("%q: got the note %q, want %q", c.text, got, c.want)
		}
	}
	if _, got := noted(t, "", "paste.left_out", paste.Document{Text: "2 9 9"}, paste.Document{Text: game, File: true}); got != `found="2 9 9"` {
		t.Errorf("beside a file: got the note %q", got)
	}
}
