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

func TestListMarkersAreLeftOutAndNamed(t *testing.T) {
	for _, c := range []struct{ id, text, want, marker string }{
		{"moo", "1. 11\n2. 12", "moo: m\no", `marker="1."`},
		{"moo", "these:\n 9) 11\n\n10) 12\nthanks", "moo: m\no", `marker="9)"`},
		{"moo", fenced("", "(1)\t11\r\n(2)\t12\r\n"), "moo: m\no", `marker="(1)"`},
		{"moo", "1. 11\n1. 12", "moo: m\no", `marker="1."`},
		{"moo", "- 11\n- 12", "moo: m\no", `marker="-"`},
		{"moo", "1. 11", "moo: m", `marker="1."`},
		{"moo", "1. 11\n2. abc\n3. 12", "moo: fault", `marker="1."`},
		{"shell", "3\n1. 1 2 1\n2. 3 2 1\n3. 1 3 1", "shell: 2", `marker="1."`},
		{"message", "1. A N P\n2. B P P\n3. C P P", "message: Group 1\nC was nasty about A", `marker="1."`},

		{"message", "3\n1. N P\n2. P P\n3. P P", "message: Group 1\n3. was nasty about 1.", ""},
		{"moo", "11\n- why?\n- how?", "moo: m", ""},
	} {
		if got, marker := noted(t, c.id, "paste.list", paste.Document{Text: c.text}); got != c.want || marker != c.marker {
			t.Errorf("%q: got %q with the note %q, want %q with %q", c.text, got, marker, c.want, c.marker)
		}
	}
}
