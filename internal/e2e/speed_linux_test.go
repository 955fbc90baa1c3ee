package e2e

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// BenchmarkSolve times the whole `moobot solve` process on large Message inputs,
// beside the usual C++ solution.
func BenchmarkSolve(b *testing.B) {
	moobot, cpp := build(b, "moobot"), filepath.Join(b.TempDir(), "cpp")
	if out, err := exec.CommandContext(b.Context(), "g++", "-O2", "-o", cpp, "testdata/message.cpp").CombinedOutput(); err != nil {
		b.Skipf("the baseline needs g++: %v\n%s", err, out)
	}
	for _, c := range []struct {
		megabytes, nastyPercent int
		piped                   bool
	}{{5, 10, false}, {50, 10, false}, {50, 10, true}, {50, 50, false}} {
		b.Run(fmt.Sprintf("%dMB-%d%%nasty-piped=%t", c.megabytes, c.nastyPercent, c.piped), func(b *testing.B) {
			input := writeMessageInput(b, c.megabytes*1e6, c.nastyPercent)
			run := func(out io.Writer, path string, args ...string) (time.Duration, int64) {
				file, err := os.Open(input)
				if err != nil {
					b.Fatal(err)
				}
				defer file.Close()
				cmd := program(b, path, nil, args...)
				if cmd.Stdin, cmd.Stdout = file, out; c.piped {
					cmd.Stdin = bufio.NewReader(file)
				}
				start := time.Now()
				if err := cmd.Run(); err != nil {
					b.Fatal(err)
				}
				usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage)
				return time.Since(start), usage.Maxrss * 1024
			}
			ours, theirs := sha256.New(), sha256.New()
			run(ours, moobot, "solve")
			if run(theirs, cpp); string(ours.Sum(nil)) != string(theirs.Sum(nil)) {
				b.Fatal("the outputs differ")
			}
			var ourTime, theirTime time.Duration
			var peak int64
			for b.Loop() {
				took, memory := run(nil, moobot, "solve")
				baseline, _ := run(nil, cpp)
				ourTime, theirTime, peak = ourTime+took, theirTime+baseline, max(peak, memory)
			}
			b.ReportMetric(float64(ourTime.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(theirTime)/float64(ourTime), "times-as-fast")
			b.ReportMetric(float64(peak)/float64(c.megabytes*1e6), "memory/input")
		})
	}
}

// writeMessageInput streams to a file: a child's peak memory is reported as at
// least this process's, which must therefore stay small.
func writeMessageInput(b *testing.B, size, nastyPercent int) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "input.txt"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	random := rand.New(rand.NewPCG(1384, 0))
	var group []byte
	for written := 0; written < size; written += len(group) {
		children := 5 + random.IntN(16)
		group = fmt.Appendln(group[:0], children)
		for range children {
			for range 3 + random.IntN(8) {
				group = append(group, byte('a'+random.IntN(26)))
			}
			for range children - 1 {
				if group = append(group, " P"...); random.IntN(100) < nastyPercent {
					group[len(group)-1] = 'N'
				}
			}
			group = append(group, '\n')
		}
		if _, err := file.Write(group); err != nil {
			b.Fatal(err)
		}
	}
	if _, err := file.WriteString("0\n"); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}
