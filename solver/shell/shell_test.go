package shell_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/testkit"
	"moobot/solver/internal/solvertest"
	"moobot/solver/shell"
)

// moveCups plays the game with a row of real cups.
func moveCups(swaps [][]int, start int) (score int) {
	var hides [4]bool
	hides[start] = true
	for _, s := range swaps {
		hides[s[0]], hides[s[1]] = hides[s[1]], hides[s[0]]
		if hides[s[2]] {
			score++
		}
	}
	return score
}

func TestAgreesWithMovingTheCups(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		swaps := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(1, 3), 3, 3), 1, 150).Draw(t, "swaps")
		input := fmt.Sprintln(len(swaps))
		for _, s := range swaps {
			input += fmt.Sprintln(s[0], s[1], s[2])
		}
		input = strings.ReplaceAll(input, "\n", rapid.SampledFrom([]string{"\n", "\r\n", " ", " / "}).Draw(t, "line end"))
		want := [3]int{moveCups(swaps, 1), moveCups(swaps, 2), moveCups(swaps, 3)}
		if game, err := shell.Parse(input); err != nil || game.Scores() != want {
			t.Fatalf("%q: got %v and error %v, want %v", input, game.Scores(), err, want)
		}
		if got := solvertest.Output(t, shell.Problem(), input); got != fmt.Sprintln(slices.Max(want[:])) {
			t.Fatalf("%q: got %q, want the best of %v", input, got, want)
		}
	})
}

func TestContestData(t *testing.T) {
	testkit.Official(t, "shell", func(input string) string { return solvertest.Output(t, shell.Problem(), input) })
}

func TestSaysWhichCupsWin(t *testing.T) {
	for input, want := range map[string]string{
		shell.Problem().Sample: `shell.winners.single cup="2" score1="1" score2="2" score3="0"`,
		"2 1 2 1 1 2 1":        `shell.winners.pair cup="1" second="2" score1="1" score2="1" score3="0"`,
		"3 1 2 1 1 2 1 1 2 3":  `shell.winners.all score="1"`,
	} {
		answer, err := shell.Solve(input)
		if err != nil || answer.Findings[0].String() != want {
			t.Errorf("%q: got %v and error %v, want %s", input, answer.Findings, err, want)
		}
	}
}

func TestRepairs(t *testing.T) {
	solvertest.Solves(t, shell.Problem(), []solvertest.Solved{
		{Input: "1 2 1 3 2 1 1 3 1", Output: "2\n", Notes: []string{"shell.note.no_count"}},
		{Input: "[(1,2,1),(3,2,1),(1,3,1)]", Output: "2\n", Notes: []string{"shell.note.no_count"}},
		{Input: "3\n1 2 1 3 2 1 1 3 1", Output: "2\n"},
		{Input: "1\n1\n2\n3", Output: "1\n"},
		{Input: "1,,\n1.0,2.0,3.0", Output: "1\n"},
		{Input: "1\n2 2 2", Output: "1\n", Notes: []string{"shell.note.same_cup"}},
		{Input: "1000000\n" + strings.Repeat("1 2 3\n", shell.MaxSwaps), Output: "1000000\n", Notes: []string{"shell.note.long"}},
	})
}

func TestFaults(t *testing.T) {
	solvertest.Refuses(t, shell.Problem(), []solvertest.Refused{
		{Input: "", Line: 1, Key: "shell.error.empty"},
		{Input: "0", Line: 1, Key: "shell.error.count"},
		{Input: "-1\n1 2 1", Line: 1, Key: "shell.error.count"},
		{Input: "1000001\n1 2 1", Line: 1, Key: "shell.error.too_many"},
		{Input: strings.Repeat("1 2 3\n", shell.MaxSwaps+1), Line: 1000001, Key: "shell.error.too_many"},
		{Input: "2\n1 2 1", Line: 1, Key: "shell.error.missing"},
		{Input: "1\n1 2 1\n1 2 1", Line: 3, Key: "shell.error.extra"},
		{Input: "2\n1 2\n1 3 2 1", Line: 2, Key: "shell.error.swap_length"},
		{Input: "3 1 2 1 3 2 1 1 3", Line: 1, Key: "shell.error.swap_length"},
		{Input: "1\n0 1 2", Line: 2, Key: "shell.error.cup"},
		{Input: "1\n1 2 x", Line: 2, Key: "shell.error.cup"},
	})
}
