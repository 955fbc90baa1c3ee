package verdict

import (
	"strings"
	"testing"

	"moobot/internal/catalog/builtin"
	"moobot/internal/paste"
)

// The wrong outputs are worked out apart from the mistakes' own code.
func TestNamesAMistakeOnlyIfItAloneFits(t *testing.T) {
	const (
		groups = "5\nA N P N P\nB P P P P\nN P P P P\nD P P P P\nE P P P N\n5\nF P P P P\nG P P P P\nH P P P P\nI P P P P\nJ P P P P\n0\n"
		first  = "Group 1\nE>A\nN>A\nA>E\n"
		second = "Group 2\nNobody was nasty\n"
	)
	eleven := "11\nA P P P P P P P P P N\n" + strings.Repeat("B"+strings.Repeat(" P", 10)+"\n", 9) + "K" + strings.Repeat(" P", 10) + "\n0\n"
	for _, c := range []struct{ problem, input, got, want string }{
		{"message", groups, first + "\n" + second, "checked.right"},
		{"message", groups, "Group 1\nB>A\nD>A\nD>E\n\n" + second, "forward"},
		{"message", groups, "Group 1\nB>A\nD>A\nD>E\n" + second, "forward"},
		{"message", groups, "Group 1\n>A\n>A\nA>E\n\n" + second, "no_wrap"},
		{"message", groups, "Group 1\nE>A\nN>A\nN>N\nA>E\n\n" + second, "name_column"},
		{"message", groups, "Group 1\nE>A\nA>E\n\n" + second, "first_only"},
		{"message", groups, first, "one_group"},
		{"message", groups, first + "\nGroup 1\nNobody was nasty\n", "stuck_number"},
		{"message", groups, "Group 5\nE>A\nN>A\nA>E\n\nGroup 5\nNobody was nasty\n", "size_as_number"},
		{"message", groups, first + second, "no_blank_line"},
		{"message", groups, "Group 1\nA>E\nN>A\nE>A\n\n" + second, "by_writer"},
		{"message", groups, first + "\nGroup 2\n", "no_nobody"},
		{"message", eleven, "Group 1\nK>A\nA>A\n", "single_digits"},
		{"message", groups, "Group 1\nZ>Z\n", "verdict.word"},
		{"shell", "3\n1 2 3\n2 1 3\n1 3 1\n", "0", "starts_from_zero"},
		{"shell", "1\n1 2 1\n", "0", "starts_to_n"},
		{"shell", "1\n1 2 3\n", "0", "verdict.several"},
		{"shell", "3\n1 2 1\n1 2 1\n1 2 1\n", "3", "no_else"},
		{"shell", "4\n1 2 1\n1 2 2\n1 2 1\n1 2 3\n", "1", "largest_label"},
		{"shell", "3\n1 2 1\n1 3 2\n2 3 2\n", "3", "scores_first"},
		{"moo", "13\n", "2 10\no", "debug_print"},
		{"moo", "1e9\n", "MemoryError", "builds_string"},
		{"moo", "1e9\n", "시간 초과", "walks"},
		{"moo", "1\n", "o", "from_zero"},
		{"moo", "9..10\n", "om", "verdict.several"},
		{"moo", "1..10\n", "moomoomoom", "short_middle"},
		{"moo", "1..10\n", "moomoooooo", "keeps_middle"},
	} {
		in := paste.Input{Problem: builtin.All().Find(c.problem), Text: c.input, Claim: strings.ReplaceAll(c.got, ">", " was nasty about ")}
		answer, err := in.Solve()
		if err != nil {
			t.Fatal(err)
		}
		texts := OnChecked(in, answer.Output())
		if last := texts[len(texts)-1].Key; !strings.Contains(last, c.want) {
			t.Errorf("%q for %q: got %v, want %s", c.got, c.input, texts, c.want)
		}
	}
}
