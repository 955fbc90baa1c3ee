package folder

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// BenchmarkLibrary finds 8,000 problems, beside a bare walk of the same folders,
// and then searches them.
func BenchmarkLibrary(b *testing.B) {
	const problems = 8000
	checkout := files{}
	for i := range problems {
		folder := fmt.Sprint("boj/", 1000+i, "/")
		checkout[folder+"metadata.yaml"] = fmt.Sprintf("title: 최단 경로 %d\ntimeLimitMs: 1000\nmemoryLimitMb: 128\ncodes:\n  correct.cpp: cpp17\n", i)
		for _, name := range []string{"correct.cpp", "generator.cpp", "validator.cpp", "sample_1.in", "sample_1.out"} {
			checkout[folder+name] = ""
		}
	}
	root := checkout.Write(b, b.TempDir())
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	var scanning, walking, searching time.Duration
	var held float64
	for b.Loop() {
		before, start := heap(), time.Now()
		l := NewLibrary([]string{root}, func(string) bool { return false })
		if found := len(l.All()); found != problems {
			b.Fatalf("found %d problems", found)
		}
		scanning += time.Since(start)
		held, start = heap()-before, time.Now()
		if _, total := l.Search("경로 최단", 10); total != problems {
			b.Fatalf("the search found %d", total)
		}
		searching, start = searching+time.Since(start), time.Now()
		if err := filepath.WalkDir(root, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			b.Fatal(err)
		}
		walking += time.Since(start)
	}
	b.ReportMetric(float64(scanning.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(scanning)/float64(walking), "of-walk")
	b.ReportMetric(held, "MB-held")
	b.ReportMetric(searching.Seconds()*1000/float64(b.N), "ms/search")
}
