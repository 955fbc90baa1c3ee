package judge

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/builtin"
	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/internal/judge/shared"
	"moobot/internal/testkit"
	"moobot/solver"
)

var everyTest = flag.Bool("every-test", false, "compare shared and fresh runs on all of a problem's tests, and on shrinking")

// digits is a problem whose tests are 0 to 9, in order, each of which is its own answer.
func digits(limit time.Duration) *solver.Problem {
	problem := echoDigit()
	problem.Sample = "0\n"
	problem.Files = "digit"
	problem.Limits = solver.Limits{Time: limit, Memory: 64 << 20}
	problem.Generator = solver.Generator{Edges: func() []string { return slices.Collect(strings.Lines("1\n2\n3\n4\n5\n6\n7\n8\n9\n")) }}
	return problem
}

// ownLimits gives no language an allowance, so that a limit is soon reached.
type ownLimits struct{ solverSource }

func (s ownLimits) conditions(*language.Language) (conditions, error) {
	return conditions{limits: s.Limits, files: s.Files}, nil
}

// thinned has every twelfth test.
type thinned struct{ solverSource }

func (s thinned) tests() (tests []test, err error) {
	for dozen := range slices.Chunk(inputsOf(s.Problem), 12) {
		tests = append(tests, s.testOn(dozen[0]))
	}
	return tests, nil
}

// judgings builds a program, and returns a way to start judging it.
func judgings(t *testing.T, source testSource, name, code string) func() *judging {
	t.Helper()
	l := language.Read(name, code).Language
	j := judgeFor(t, l)
	built, err := j.build(t.Context(), l, folder.Source{Code: code})
	testkit.Must(t, err)
	boxes, err := built.newBoxPool(t.Context(), scratchSize)
	testkit.Must(t, err)
	t.Cleanup(boxes.close)
	return func() *judging {
		made, err := j.newJudging(source, built, boxes)
		testkit.Must(t, err)
		made.verdictOnly = !*everyTest
		return made
	}
}

// bothWays judges a program with a shared runtime and without, and wants the same outcome.
// It returns the verdict, and how many runs were spared a fresh process.
func bothWays(t *testing.T, source testSource, name, code string) (verdict Verdict, spared int) {
	t.Helper()
	start := judgings(t, source, name, code)
	with, without := start(), start()
	without.sharing = nil
	outcome := func(j *judging) (Verdict, string) {
		r, err := j.run(nil)
		testkit.Must(t, err)
		return r.Verdict, fmt.Sprintf("%s %s after %d tests, on %q, with mistakes %q", r.Verdict, r.Cause, r.Tests, r.Input, r.Mistakes)
	}
	verdict, got := outcome(with)
	if _, want := outcome(without); got != want {
		t.Errorf("shared: %s\nfresh: %s", got, want)
	}
	for _, r := range with.seen {
		if r.shared != nil {
			spared++
		}
	}
	return verdict, spared
}

func TestIdiomsGetTheSameVerdictSharedAndFresh(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, program := range programs(t, "idioms") {
		header := strings.Fields(program.Name)
		name, want, way := header[0], Verdict(header[1]), header[2]
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			limit := 8 * time.Second
			if want == TimeLimit {
				limit = time.Second
			}
			verdict, spared := bothWays(t, ownLimits{solverSource{digits(limit)}}, name, string(program.Data))
			if verdict != want || way == "shared" && spared == 0 || way == "fresh" && spared > 0 {
				t.Errorf("got %s with %d runs shared, want %s, %s", verdict, spared, want, way)
			}
		})
	}
}

func TestEveryProgramGetsTheSameVerdictSharedAndFresh(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, program := range slices.Concat(programs(t, "accepted"), programs(t, "rejected")) {
		header := strings.Fields(program.Name)
		code, _, _ := strings.Cut(string(program.Data), "=>\n")
		l := language.Read(header[1], code).Language
		// In Node, only functions share a runtime.
		if shared.For(l.Run) == nil || l.Tools[0] == "node" || slices.Contains(header, string(CompileError)) {
			continue
		}
		t.Run(l.ID+"-"+header[1], func(t *testing.T) {
			t.Parallel()
			whole := solverSource{builtin.All().Find(header[0])}
			var source testSource = thinned{whole}
			if *everyTest {
				source = whole
			}
			bothWays(t, source, header[1], code)
		})
	}
}

func TestTheSampleAndTheLargeTestsAreNeverShared(t *testing.T) {
	t.Parallel()
	problem := digits(8 * time.Second)
	inputs := slices.Concat(problem.Generator.Edges(), []string{strings.Repeat("8", shared.MaxInput) + "\n", strings.Repeat("9", shared.MaxInput) + "\n"})
	problem.Generator.Edges = func() []string { return inputs }
	j := judgings(t, solverSource{problem}, "a.py", "print(input())")()
	_, err := j.run(nil)
	testkit.Must(t, err)
	var ways string
	for _, r := range j.seen {
		ways += map[bool]string{true: "f", false: "s"}[r.shared == nil]
	}
	if want := "ffssssssssff"; ways != want {
		t.Errorf("the tests ran %s, want %s (f is fresh, s shared)", ways, want)
	}
}
