package judge

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"moobot/solver"
)

const (
	maxTimings = 5
	// maxTimingLine is the most characters that are kept of an input's first line.
	maxTimingLine = 40
)

// Timing is the CPU time that a test took in a process of its own.
type Timing struct {
	// Size is the input's, in bytes. FirstLine often says more, since most inputs start with N.
	Size      int           `json:"size"`
	FirstLine string        `json:"first_line"`
	Time      time.Duration `json:"time"`
}

func newTiming(input string, took time.Duration) Timing {
	line, _, _ := strings.Cut(input[:min(len(input), maxShown)], "\n")
	line = solver.Clip(Printable(strings.TrimSpace(line)), maxTimingLine)
	return Timing{Size: len(input), FirstLine: strings.Clone(line), Time: took}
}

// timingsUpTo picks a few timings that show how the time grows up to a size: the slowest of
// each size, evenly spread from the smallest to the largest.
func timingsUpTo(size int, all []Timing) []Timing {
	smaller := slices.DeleteFunc(slices.Clone(all), func(t Timing) bool { return t.Size > size })
	slices.SortFunc(smaller, func(a, b Timing) int { return cmp.Or(cmp.Compare(a.Size, b.Size), cmp.Compare(b.Time, a.Time)) })
	smaller = slices.CompactFunc(smaller, func(a, b Timing) bool { return a.Size == b.Size })
	if len(smaller) <= maxTimings {
		return smaller
	}
	picked := make([]Timing, maxTimings)
	for i := range picked {
		picked[i] = smaller[i*(len(smaller)-1)/(maxTimings-1)]
	}
	return picked
}
