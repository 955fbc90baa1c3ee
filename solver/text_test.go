package solver_test

import (
	"testing"

	"moobot/solver"
)

func TestGroupDigits(t *testing.T) {
	for number, want := range map[string]string{"7": "7", "999": "999", "1000": "1,000", "-123456": "-123,456"} {
		if got := solver.GroupDigits(number); got != want {
			t.Errorf("GroupDigits(%s) = %s, want %s", number, got, want)
		}
	}
}

func TestClipCountsCharacters(t *testing.T) {
	for text, want := range map[string]string{"": "", "가나다": "가나다", "가나다라": "가나…"} {
		if got := solver.Clip(text, 3); got != want {
			t.Errorf("Clip(%q, 3) = %q, want %q", text, got, want)
		}
	}
}

func TestTextsMadeFromOneTextStayApart(t *testing.T) {
	base := solver.Say("key").With("a", "1").With("b", "2").With("c", "3")
	first, _ := base.With("d", "first"), base.With("d", "second")
	if got, want := first.String(), `key a="1" b="2" c="3" d="first"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
