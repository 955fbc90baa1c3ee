package message_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/testkit"
	"moobot/solver"
	"moobot/solver/internal/solvertest"
	"moobot/solver/message"
)

type note struct {
	writer string
	nasty  bool
}

type paper struct {
	owner string
	notes []note // from top to bottom
}

// passPapers plays the game with real papers, and knows no formula.
func passPapers(names []string, isNasty func() bool) []*paper {
	held := make([]*paper, len(names))
	for seat, name := range names {
		held[seat] = &paper{owner: name}
	}
	pass := func() { held = append(held[len(held)-1:], held[:len(held)-1]...) }
	for range len(names) - 1 {
		pass()
		for seat, p := range held {
			// The newest note ends up above those that were folded away.
			p.notes = slices.Insert(p.notes, 0, note{names[seat], isNasty()})
		}
	}
	pass()
	return held
}

func TestAgreesWithPassingThePapers(t *testing.T) {
	name := rapid.OneOf(rapid.SampledFrom([]string{"N", "P", "NP", "Ann"}), rapid.StringMatching(`[A-Za-z가-힣]{1,8}`))
	testkit.Property(t, func(t *rapid.T) {
		var input strings.Builder
		var reports []string
		for i, names := range rapid.SliceOfN(rapid.SliceOfN(name, 2, 70), 1, 4).Draw(t, "groups") {
			fmt.Fprintln(&input, len(names))
			report := ""
			for _, p := range passPapers(names, func() bool { return rapid.IntRange(0, 5).Draw(t, "mood") == 5 }) {
				input.WriteString(p.owner)
				for _, n := range p.notes {
					if n.nasty {
						input.WriteString(" N")
						report += n.writer + " was nasty about " + p.owner + "\n"
					} else {
						input.WriteString(" P")
					}
				}
				input.WriteString("\n")
			}
			if report == "" {
				report = "Nobody was nasty\n"
			}
			reports = append(reports, fmt.Sprintf("Group %d\n%s", i+1, report))
		}
		input.WriteString("0\n")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", " \n", "\n\n", " "}).Draw(t, "line end")
		got := solvertest.Output(t, message.Problem(), strings.ReplaceAll(input.String(), "\n", lineEnd))
		if want := strings.Join(reports, "\n"); got != want {
			t.Fatalf("input:\n%s\ngot:\n%s\nwant:\n%s", &input, got, want)
		}
	})
}

func TestContestData(t *testing.T) {
	testkit.Official(t, "message", func(input string) string { return solvertest.Output(t, message.Problem(), input) })
}

func TestRepairs(t *testing.T) {
	const cy, small = "Group 1\nCy was nasty about Al\n", "message.note.size"
	solvertest.Solves(t, message.Problem(), []solvertest.Solved{
		{Input: "0", Notes: []string{"message.note.no_groups"}},
		{Input: "3\nAl,N,P\nBo,P,P\nCy,P,P\n0,,", Output: cy, Notes: []string{small}},
		{Input: "3\n\"Al\";\"N\";\"P\"\nBo;P;P\nCy;P;P\n0", Output: cy, Notes: []string{small}},
		{Input: "3\nAl\nN\nP\nBo\nP\nP\nCy\nP\nP\n0", Output: cy, Notes: []string{small}},
		{Input: "3\nAl NP\nBo PP\nCy PP\n0", Output: cy, Notes: []string{"message.note.run_together", small}},
		{Input: "3\nAl n p\nBo P P\nCy P P\n0", Output: cy, Notes: []string{"message.note.lower_case", small}},
		{Input: "Al N P Bo P P Cy P P", Output: cy, Notes: []string{"message.note.no_count", "message.note.no_zero", small}},
		{Input: "3\nAl N P\nBo P P\nCy P P\n0\n3", Output: cy, Notes: []string{"message.note.after_zero", small}},
		{Input: "2\n1 N\n2 P\n0", Output: "Group 1\n2 was nasty about 1\n", Notes: []string{small, "message.note.name"}},
		{Input: "2\n&lt; N\na|b P\n0", Output: "Group 1\na|b was nasty about &lt;\n", Notes: []string{small, "message.note.name"}},
	})
}

func TestFaults(t *testing.T) {
	solvertest.Refuses(t, message.Problem(), []solvertest.Refused{
		{Input: "", Line: 1, Key: "message.error.empty"},
		{Input: "\nfive\n", Line: 2, Key: "message.error.count"},
		{Input: "1001\n", Line: 1, Key: "message.error.too_many"},
		{Input: "99999999999999999999\n", Line: 1, Key: "message.error.too_many"},
		{Input: "3\nAl N P\nBo P P\n2\nA P\nB P\n0", Line: 1, Key: "message.error.missing_child"},
		{Input: "2\nAl N\nBo P\nCy P\n0", Line: 4, Key: "message.error.extra_child"},
		{Input: "3\nAl N P P\nBo P P\nCy P P\n0", Line: 2, Key: "message.error.paper_length"},
		{Input: "3\nAl N P\nBo P P\nCy P", Line: 4, Key: "message.error.paper_length"},
		// Word by word this would be a valid group with a child called P.
		{Input: "3\nAl N\nN P P\nCy P P P\n0", Line: 2, Key: "message.error.paper_length"},
		{Input: "3\nAl N P\nBo X P\nCy P P\n0", Line: 3, Key: "message.error.mark"},
		{Input: "2\nA\x1b[31m N\nBo P\n0", Line: 2, Key: "message.error.control"},
		{Input: "2\n" + strings.Repeat("가", 201) + " N\nBo P\n0", Line: 2, Key: "message.error.long_name"},
	})
}

func TestLargestGroup(t *testing.T) {
	row := strings.Repeat("가", message.MaxNameLetters) + strings.Repeat(" P", message.MaxChildren-1) + "\n"
	groups, err := message.Parse("1000\n" + strings.Repeat(row, message.MaxChildren) + "0\n")
	if err != nil || len(groups) != 1 || len(groups[0].Names) != message.MaxChildren {
		t.Errorf("got %d groups and error %v, want one group of 1,000", len(groups), err)
	}
}

// longestWrite records the most that was written at once.
type longestWrite struct{ longest, total int }

func (w *longestWrite) Write(p []byte) (int, error) {
	w.longest, w.total = max(w.longest, len(p)), w.total+len(p)
	return len(p), nil
}

func TestALongReportIsNeverHeldWhole(t *testing.T) {
	const children = 300
	name := strings.Repeat("W", message.MaxNameLetters)
	input := fmt.Sprint(children, "\n", strings.Repeat(name+" "+strings.Repeat("N", children-1)+"\n", children))
	answer, err := message.Solve(input)
	testkit.Must(t, err)
	var out longestWrite
	testkit.Must(t, answer.Print(&out))
	if want := len("Group 1\n") + children*(children-1)*len(name+" was nasty about "+name+"\n"); out.total != want || out.longest > 1<<20 {
		t.Errorf("wrote %d bytes, up to %d at once, want %d", out.total, out.longest, want)
	}
	if outcome := message.Problem().Mistakes[0].Run(input); outcome.Failure != solver.TooMuchOutput {
		t.Errorf("a mistake printed %d bytes", len(outcome.Output))
	}
}
