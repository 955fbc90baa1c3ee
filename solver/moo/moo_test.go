package moo_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/testkit"
	"moobot/solver/internal/solvertest"
	"moobot/solver/moo"
)

// build returns S(level), made as the statement makes it.
func build(level int) string {
	s := "moo"
	for k := 1; k <= level; k++ {
		s += "m" + strings.Repeat("o", k+2) + s
	}
	return s
}

func TestAgreesWithBuildingTheString(t *testing.T) {
	for i, want := range []byte(build(10)) {
		if got := moo.Letter(big.NewInt(int64(i + 1))); got != want {
			t.Fatalf("letter %d is %c, want %c", i+1, got, want)
		}
	}
	long := build(19)
	testkit.Property(t, func(t *rapid.T) {
		first := rapid.IntRange(1, len(long)-50).Draw(t, "first")
		if got, want := solvertest.Output(t, moo.Problem(), fmt.Sprint(first, "..", first+49)), long[first-1:][:50]+"\n"; got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

// No string of that size can be built, but its seams are known from the rule.
func TestSeamsOfHugeLevels(t *testing.T) {
	side := big.NewInt(3)
	for level := 1; level <= 3300; level++ {
		if level%300 == 0 {
			want := "moom" + strings.Repeat("o", 5)
			if got := solvertest.Output(t, moo.Problem(), fmt.Sprintf("%d-2..%d+6", side, side)); got != want+"\n" {
				t.Errorf("before the middle of S(%d): got %q, want %q", level, got, want)
			}
			right := new(big.Int).Add(side, big.NewInt(int64(level+3)))
			if got := solvertest.Output(t, moo.Problem(), fmt.Sprintf("%d..%d+10", right, right)); got != "o"+build(1)+"\n" {
				t.Errorf("after the middle of S(%d): got %q", level, got)
			}
		}
		side.Lsh(side, 1).Add(side, big.NewInt(int64(level+3)))
	}
}

// Letter leaps over levels by their bits, so runs of ones and carries are what can mislead it.
func TestLeapingAgreesWithTakingEveryStep(t *testing.T) {
	check := func(t *rapid.T, n *big.Int) {
		var last moo.Step
		for step := range moo.Descend(n) {
			last = step
		}
		answer, err := moo.Solve(n.String())
		if want := fmt.Sprintf(`letter="%d" level="%d"`, last.Offset, last.Level); err != nil || !strings.HasSuffix(answer.Findings[0].String(), want) {
			t.Fatalf("%b: got %v and error %v, want %s", n, answer.Findings, err, want)
		}
	}
	testkit.Property(t, func(t *rapid.T) {
		n := big.NewInt(1)
		for i, run := range rapid.SliceOfN(rapid.IntRange(1, 40), 1, 7).Draw(t, "runs") {
			for range run {
				n.Lsh(n, 1).SetBit(n, 0, uint(1-i%2))
			}
		}
		n.Lsh(n, uint(rapid.IntRange(9, 40).Draw(t, "zeros")))
		for back := range int64(400) {
			check(t, new(big.Int).Sub(n, big.NewInt(back)))
		}
	})
}

func TestContestData(t *testing.T) {
	testkit.Official(t, "moo", func(input string) string { return solvertest.Output(t, moo.Problem(), input) })
}

func TestSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"13":           {"13", "+13", "013", "13.0", "13th", "13번째", "13 번째", "N=13", "n = 13", `"13"`, "십삼", "13?"},
		"1000000000":   {"1e9", "1E+09", "10^9", "10 ^ 9", "10**9", "10⁹", "10억", "10 억", "십억", "1,000,000,000", "1 000 000 000", "1_000_000_000", "1.000.000.000"},
		"999999999":    {"10^9-1", "10^9 - 1", "999,999,999", "9억 9999만 9999"},
		"120000000":    {"1억2천만", "1억 2천만", "1.2억", "1.2e8", "12*10^7", "1억 2,000만"},
		"10000":        {"만", "1만"},
		"1+39":         {"1..40", "1 .. 40", "1...40", "1~40", "1-40", "1 - 40"},
		"100+900":      {"10^2-10^3", "백-천"},
		"1000+1":       {"1,000..1,001", "1e3..1e3+1"},
		"1 2 3":        {"1 2 3", "1,2,3", "1, 2, 3", "1\n2\n3", "[1, 2, 3]", "1 , 2 , 3"},
		"100 200":      {"100 200", "100, 200"},
		"1+2 7":        {"1..3,7", "1..3 7"},
		"10000 20000":  {"1만 2만", "1만,2만"},
		"100000000 13": {"1억, 13"},
	} {
		for _, spelling := range spellings {
			runs, err := moo.Parse(spelling)
			var got []string
			for _, run := range runs {
				got = append(got, strings.TrimSuffix(fmt.Sprint(run.First, "+", run.Length-1), "+0"))
			}
			if err != nil || strings.Join(got, " ") != want {
				t.Errorf("%q: got %v and error %v, want %s", spelling, got, err, want)
			}
		}
	}
}

func TestNotes(t *testing.T) {
	solvertest.Solves(t, moo.Problem(), []solvertest.Solved{
		{Input: "11 13 1..4", Output: "m\no\nmoom\n"},
		{Input: "1,000,000,000", Output: "o\n"},
		{Input: "999,999,998", Output: "m\n", Notes: []string{"moo.note.one_number"}},
		{Input: "1267650600228229401496703205275", Output: "m\n", Notes: []string{"moo.note.large"}},
		{Input: "1..1000", Output: build(8)[:1000] + "\n"},
	})
}

func TestSaysWhereItFell(t *testing.T) {
	for input, want := range map[string]string{
		"2":     `moo.where.start n="2" letter="2" level="0"`,
		"13":    `moo.where.middle n="13" letter="3" level="2"`,
		"20":    `moo.where.copy top="2" n="20" letter="2" level="1"`,
		"25":    `moo.where.copy_of_start top="2" n="25" letter="3" level="0"`,
		"1..40": `moo.where.range first="1" last="40" top="3"`,
	} {
		answer, err := moo.Solve(input)
		if err != nil || answer.Findings[0].String() != want {
			t.Errorf("%q: got %v and error %v, want %s", input, answer.Findings, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	var cases []solvertest.Refused
	for key, inputs := range map[string][]string{
		"moo.error.empty":      {"", ","},
		"moo.error.number":     {"abc", "1..", "1e", "10^", "2^0.5", "1만억", "0x10"},
		"moo.error.fraction":   {"1.5", "1e-3"},
		"moo.error.below_one":  {"0", "-5", "0..3"},
		"moo.error.dot":        {"1.000"},
		"moo.error.digits":     {"1e1000", "9^9999999999", "1e99999999999999999999", "999^4000", strings.Repeat("9", 1001), strings.Repeat("9", 1<<20)},
		"moo.error.places":     {"1e-31", "1.7^900", "1e-20*1e-20"},
		"moo.error.arithmetic": {strings.Repeat("1+1+1+1+1+1 ", 834)},
		"moo.error.backwards":  {"40..1"},
		"moo.error.too_many":   {"1..1001", "1..1e100", strings.Repeat("1 ", 1001), strings.Repeat("1,", 2000)},
	} {
		for _, input := range inputs {
			cases = append(cases, solvertest.Refused{Input: input, Line: 1, Key: key})
		}
	}
	solvertest.Refuses(t, moo.Problem(), append(cases, solvertest.Refused{Input: "1\n2\nx", Line: 3, Key: "moo.error.number"}))
}
