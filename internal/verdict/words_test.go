package verdict

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestComparingByWordsPointsAtTheWord(t *testing.T) {
	long := strings.Repeat("x", 100)
	tolerant := WordRule{Tolerant: true, Absolute: 0.5}
	for _, c := range []struct {
		rule           WordRule
		answer, output string
		want           *Mismatch
	}{
		{WordRule{}, "1 2\n3\n", "1\n\n2 3", nil},
		{WordRule{}, "1 2 3 4\n", "1\n2 3 5\n", &Mismatch{Line: 2, Word: 3, Want: "4", Got: "5"}},
		{WordRule{IgnoreCase: true}, "Yes 7", "YES 8", &Mismatch{Line: 1, Word: 2, Want: "7", Got: "8"}},
		{WordRule{}, "1\n2\n", "1\n\n", &Mismatch{Line: 1, Word: 2, Want: "2"}},
		{WordRule{}, "1\n", "1\ndone\x00\n", &Mismatch{Line: 2, Word: 1, Got: "done␀"}},
		{WordRule{KeepSpaces: true}, "1 2\n", "1  2\n", &Mismatch{Line: 1, Word: 2, Spacing: true}},
		{tolerant, "1 2", "1.4 2.6", &Mismatch{Line: 1, Word: 2, Want: "2", Got: "2.6", Tolerance: 0.5}},
		{tolerant, "1", "1e999", &Mismatch{Line: 1, Word: 1, Want: "1", Got: "1e999"}},
		{WordRule{}, long + "a", long + "b", &Mismatch{Line: 1, Word: 1, Want: "…" + long[:15] + "a", Got: "…" + long[:15] + "b"}},
	} {
		if diff := cmp.Diff(c.want, c.rule.Compare(c.answer, c.output)); diff != "" {
			t.Errorf("%q for %q: %s", c.output, c.answer, diff)
		}
	}
}
