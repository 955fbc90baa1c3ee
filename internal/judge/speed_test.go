//go:build unix

package judge

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"moobot/internal/catalog/builtin"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

// usage is time on the clock, and the CPU time of this process and of those that it has waited for.
type usage struct{ clock, cpu time.Duration }

func cpuTime() (total time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var used syscall.Rusage
		_ = syscall.Getrusage(who, &used) // both are valid
		total += time.Duration(used.Utime.Nano() + used.Stime.Nano())
	}
	return total
}

// add adds what some work takes.
func (u *usage) add(work func()) {
	start := time.Now()
	before := cpuTime()
	work()
	u.clock += time.Since(start)
	u.cpu += cpuTime() - before
}

// report gives the usage as ratios to another, which is named.
func (u *usage) report(b *testing.B, name string, other usage) {
	b.ReportMetric(float64(u.clock.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(u.clock)/float64(other.clock), "of-"+name)
	b.ReportMetric(float64(u.cpu)/float64(other.cpu), "cpu-of-"+name)
}

// BenchmarkVerdict times a warm verdict on new source, beside a plain compile and
// the same 100 tests run in a row with no sandbox.
func BenchmarkVerdict(b *testing.B) {
	problem := builtin.All().Find("shell")
	java := strings.ReplaceAll(string(programs(b, "accepted")[5].Data), "야바위_17027", "Main")
	for _, c := range []struct {
		id, file, code, comment string
		build, run              []string
	}{
		{"cpp", "a.cpp", problem.Solutions[0].Code, "//", []string{"g++", "-O2", "-o", "a", "a.cpp"}, []string{"./a"}},
		{"py", "a.py", problem.Solutions[1].Code, "#", nil, []string{"python3", "a.py"}},
		{"java", "Main.java", java, "//", []string{"javac", "-encoding", "UTF-8", "-d", ".", "Main.java"}, []string{"java", "boj.bronze.Main"}},
		{"js", "a.js", string(programs(b, "accepted")[6].Data), "//", nil, []string{"node", "a.js"}},
	} {
		b.Run(c.id, func(b *testing.B) {
			l := language.Find(c.id)
			installed, _ := judgeFor(b, l).toolchains[l]()
			var ours, plain usage
			for round := 0; b.Loop(); round++ {
				code := fmt.Sprintln(c.code, c.comment, round)
				ours.add(func() {
					if result, told := judged(b, problem.ID, c.file, code); result.Verdict != Accepted {
						b.Fatal(told)
					}
				})
				folder := b.TempDir()
				testkit.Must(b, os.WriteFile(filepath.Join(folder, c.file), []byte(code), 0o600))
				plain.add(func() {
					if c.build != nil {
						runBare(b, installed, folder, c.build, "")
					}
					for _, input := range inputsOf(problem) {
						runBare(b, installed, folder, c.run, input)
					}
				})
			}
			ours.report(b, "plain", plain)
		})
	}
}

// BenchmarkTooSlow times a whole verdict, with its build, beside the program's time limit.
// The loops start at once, or only with the numbers of four digits.
func BenchmarkTooSlow(b *testing.B) {
	const javaMoo = `public class Main {
		static int length(int k) { return k < 0 ? 0 : 2 * length(k - 1) + k + 3; }
		static char letter(int k, int n) {
			int side = length(k - 1);
			return n <= side ? letter(k - 1, n) : n > side + k + 3 ? letter(k - 1, n - side - k - 3) : n == side + 1 ? 'm' : 'o';
		}
		public static void main(String[] args) {
			int n = new java.util.Scanner(System.in).nextInt();
			while (n > 999) {}
			System.out.println(letter(10, n));
		}
	}`
	for _, c := range []struct{ file, code string }{
		{"at-once.cpp", "#include <bits/stdc++.h>\nint main() { for (volatile int i = 0;; i++); }"},
		{"at-once.py", "while True: pass"},
		{"at-once.java", "class Main { public static void main(String[] args) { while (true) {} } }"},
		{"later.c", strings.Replace(string(programs(b, "accepted")[0].Data), "while (len < n)", "if (n > 999) for (;;); while (len < n)", 1)},
		{"later.py", builtin.All().Find("moo").Solutions[1].Code + "while n > 999: pass"},
		{"later.java", javaMoo},
		{"moo-slow.py", testkit.ReadFile(b, "testdata/moo-slow.py")},
	} {
		b.Run(c.file, func(b *testing.B) {
			judgeFor(b, language.Read(c.file, c.code).Language)
			var ours, limit usage
			for b.Loop() {
				ours.add(func() {
					result, told := judged(b, "moo", c.file, c.code)
					if result.Verdict != TimeLimit {
						b.Fatal(told)
					}
					limit.clock += result.Limits.Time
					limit.cpu += result.Limits.Time
				})
			}
			ours.report(b, "limit", limit)
		})
	}
}

// runBare uses the same tool as the judge, and not a version manager's slow stand-in.
func runBare(b *testing.B, installed *toolchain, dir string, args []string, input string) string {
	cmd := exec.CommandContext(b.Context(), installed.command(args[0], values{})[0], args[1:]...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

// BenchmarkGenerated times a verdict on new source for a problem whose programs are
// built, beside a script that compiles it and runs generator, reference and it in turn.
func BenchmarkGenerated(b *testing.B) {
	l, sources := language.Find("cpp"), files{}
	for _, name := range []string{"correct", "generator"} {
		sources[name+".cpp"] = "#include <bits/stdc++.h>\n" + testkit.Example(b, "stretch")[name+".c"] + "std::ostream &linked = std::cout;\n"
	}
	j, dir := judgeFor(b, l), sources.Write(b, b.TempDir())
	installed, _ := j.toolchains[l]()
	bare := func(input string, args ...string) string { return runBare(b, installed, dir, args, input) }
	bare("", "g++", "-O2", "-o", "correct", "correct.cpp")
	bare("", "g++", "-O2", "-o", "generator", "generator.cpp")
	sources["correct.c"], sources["generator.c"] = "", ""
	problem := changed(b, "stretch", sources)
	judge := func(code string) {
		if result, err := j.Judge(b.Context(), Submission{Tests: FolderTests(problem), Language: l, Code: code}); result.Verdict != Accepted || result.Tests <= testCount/2 {
			b.Fatal(result, err)
		}
	}
	judge(sources["correct.cpp"])
	var ours, plain time.Duration
	for round := 0; b.Loop(); round++ {
		code, start := fmt.Sprintln(sources["correct.cpp"], "//", round), time.Now()
		judge(code)
		ours += time.Since(start)
		start = time.Now()
		bare(code, "g++", "-O2", "-o", "mine", "-x", "c++", "-")
		for seed := range testCount {
			if input := bare("", "./generator", fmt.Sprint(seed)); bare(input, "./correct") != bare(input, "./mine") {
				b.Fatal("they differ on", input)
			}
		}
		plain += time.Since(start)
	}
	b.ReportMetric(float64(ours.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(ours)/float64(plain), "of-plain")
}
