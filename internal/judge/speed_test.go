package judge

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moobot/internal/catalog/builtin"
	"moobot/internal/judge/language"
	"moobot/internal/testkit"
)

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
				ours += time.Since(start)
				start = time.Now()

				bare := func(args []string, input string) { runBare(b, installed, folder, args, input) }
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
