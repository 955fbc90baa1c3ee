package judge

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog"
	"moobot/internal/language"
)

// BenchmarkVerdict times a warm verdict on new source, beside a plain compile and
// the same 100 tests run in a row with no sandbox.
func BenchmarkVerdict(b *testing.B) {
	problem := catalog.Builtin().Find("shell")
	java := strings.ReplaceAll(string(programs(b, "accepted")[5].Data), "야바위_17027", "Main")
	for _, c := range []struct {
		id, file, code, comment string
		build, run              []string
	}{
		{"cpp", "a.cpp", problem.Solutions[0].Code, "//", []string{"g++", "-O2", "-o", "a", "a.cpp"}, []string{"./a"}},
		{"py", "a.py", problem.Solutions[1].Code, "#", nil, []string{"python3", "a.py"}},
		{"java", "Main.java", java, "//", []string{"javac", "-encoding", "UTF-8", "-d", ".", "Main.java"}, []string{"java", "boj.bronze.Main"}},
	} {
		b.Run(c.id, func(b *testing.B) {
			l := language.Find(c.id)
			installed, _ := judgeFor(b, l).toolchains[l]()
			var ours, plain time.Duration
			for round := 0; b.Loop(); round++ {
				code, folder := fmt.Sprintln(c.code, c.comment, round), b.TempDir()
				start := time.Now()
				if result, told := judged(b, problem.ID, c.file, code); result.Verdict != Accepted {
					b.Fatal(told)
				}
				ours, start = ours+time.Since(start), time.Now()

				bare := func(args []string, input string) {
					// The same tool as the judge's, and not a version manager's slow stand-in.
					cmd := exec.CommandContext(b.Context(), installed.command(args[0], values{})[0], args[1:]...)
					cmd.Dir, cmd.Stdin = folder, strings.NewReader(input)
					if out, err := cmd.CombinedOutput(); err != nil {
						b.Fatalf("%v\n%s", err, out)
					}
				}
				if err := os.WriteFile(filepath.Join(folder, c.file), []byte(code), 0o600); err != nil {
					b.Fatal(err)
				}
				if c.build != nil {
					bare(c.build, "")
				}
				for _, input := range inputsOf(problem) {
					bare(c.run, input)
				}
				plain += time.Since(start)
			}
			b.ReportMetric(float64(ours.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(ours)/float64(plain), "of-plain")
		})
	}
}
