package judge

import (
	"cmp"
	"slices"
	"testing"
	"time"
)

// spinning is a program that prints its digit n, after as many milliseconds of CPU time as an expression gives.
func spinning(milliseconds, printed string) string {
	return "#include <time.h>\n" + inC(`int n = getchar() - '0'; while (clock() / 1000 < (`+milliseconds+`)); printf("%d", `+printed+`);`)
}

func TestSlowPrograms(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, code string
		verdict    Verdict
		input      string
	}{
		{"slow on one test", spinning("n == 3 ? 200 : 0", "n"), Accepted, ""},
		{"just past the limit", spinning("n == 3 ? 480 : 0", "n"), TimeLimit, "3\n"},
		{"endless from one test on", spinning("n >= 3 ? 1e9 : 0", "n"), TimeLimit, "3\n"},
		{"growing, so the largest goes first", spinning("n < 3 ? 0 : n == 3 ? 100 : 1e9", "n"), TimeLimit, "9\n"},
		{"wrong on the largest, which waits its turn", spinning("n == 3 ? 100 : 0", "n % 6"), WrongAnswer, "6\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result, err := judgeInC(t, 2, SolverTests(digits(400*time.Millisecond)), c.code)
			if err != nil || result.Verdict != c.verdict || result.Input != c.input {
				t.Errorf("got %+v and %v, want %s on %q", result, err, c.verdict, c.input)
			}
			if (len(result.Timings) > 0) != (c.verdict == TimeLimit) || c.verdict == Accepted && result.Tests != 10 {
				t.Errorf("got %d tests, and the timings %v", result.Tests, result.Timings)
			}
		})
	}
}

func TestTimingsShowTheGrowth(t *testing.T) {
	var all []Timing
	for size := range 20 {
		all = append(all, Timing{Size: size, Time: time.Duration(size)}, Timing{Size: size, Time: time.Duration(2 * size)})
	}
	slices.SortFunc(all, func(a, b Timing) int { return cmp.Compare(a.Size%3, b.Size%3) })
	want := []Timing{{Size: 0}, {Size: 3, Time: 6}, {Size: 6, Time: 12}, {Size: 9, Time: 18}, {Size: 12, Time: 24}}
	if got := timingsUpTo(12, all); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
