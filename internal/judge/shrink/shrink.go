// Package shrink makes smaller inputs from one whose format is not known. Most of
// them are not valid, so they are of use only with a validator.
package shrink

import (
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Steps each yield inputs that are shorter than a given one, or have a lower number.
var Steps = []func(input string) iter.Seq[string]{step(dropLines), step(dropWords), step(dropLetters), step(lowerNumbers)}

// page is an input as lines of words.
type page [][]string

type spot struct{ line, word int }

func step(candidates func(page, func(page) bool)) func(string) iter.Seq[string] {
	return func(input string) iter.Seq[string] {
		var p page
		for line := range strings.Lines(input) {
			p = append(p, strings.Split(strings.TrimSuffix(line, "\n"), " "))
		}
		return func(yield func(string) bool) {
			// Once the caller has had enough, the loops run down without making anything.
			more := true
			candidates(p, func(candidate page) bool {
				more = more && yield(candidate.String())
				return more
			})
		}
	}
}

func (p page) String() string {
	var text strings.Builder
	for _, line := range p {
		text.WriteString(strings.Join(line, " ") + "\n")
	}
	return text.String()
}

func (p page) number(at spot) (int64, bool) {
	n, err := strconv.ParseInt(p[at.line][at.word], 10, 64)
	return n, err == nil
}

func (p page) withLine(i int, words []string) page {
	changed := slices.Clone(p)
	changed[i] = words
	return changed
}

func (p page) with(at spot, n int64) page {
	return p.withLine(at.line, slices.Replace(slices.Clone(p[at.line]), at.word, at.word+1, strconv.FormatInt(n, 10)))
}

// spans yields stretches of n items: all of them, then halves, and so on down to single
// items. Of a few items, it yields every stretch.
func spans(n int) iter.Seq2[int, int] {
	const few = 12
	return func(yield func(from, to int) bool) {
		for size := n; size > 0; {
			stride := size
			if n <= few {
				stride = 1
			}
			for to := n; to > 0 && (stride == size || to >= size); to -= stride {
				if !yield(max(to-size, 0), to) {
					return
				}
			}
			if size--; n > few {
				size = (size + 1) / 2
			}
		}
	}
}

// counts returns the numbers that may count what lies on a line: those that fit, on the
// first line and on the last short lines up to it.
func (p page) counts(upTo spot, fits func(n int64) bool) (spots []spot) {
	const short, most = 4, 5
	look := func(line int) {
		for word := range min(len(p[line]), short) {
			at := spot{line, word}
			if n, ok := p.number(at); ok && fits(n) && (line < upTo.line || word < upTo.word) && !slices.Contains(spots, at) {
				spots = append(spots, at)
			}
		}
	}
	look(0)
	for line := min(upTo.line, len(p)-1); line > 0 && len(spots) < most; line-- {
		// A count stands on a line that is unlike the next.
		if line == upTo.line || len(p[line]) <= short && (line+1 == len(p) || len(p[line]) != len(p[line+1]) || len(p[line]) == 1) {
			look(line)
		}
	}
	return spots
}

// mended yields a page with each count lowered in turn, with all of them lowered, and as it is.
func mended(p page, counts []spot, by int, yield func(page) bool) bool {
	all := p
	for _, at := range counts {
		n, _ := p.number(at)
		all = all.with(at, n-int64(by))
		if !yield(p.with(at, n-int64(by))) {
			return false
		}
	}
	return (len(counts) < 2 || yield(all)) && yield(p)
}

func dropLines(p page, yield func(page) bool) {
	if !firstCaseOnly(p, yield) {
		return
	}
	for from, to := range spans(len(p) - 1) {
		from, to, dropped := from+1, to+1, to-from
		rest := slices.Concat(p[:from], p[to:])
		// A record may take several lines, and a whole case any number of them.
		for _, by := range slices.Compact([]int{dropped, dropped / 2 * (1 - dropped%2), 1}) {
			counts := p.counts(spot{from, 0}, func(n int64) bool { return n >= int64(by) && n <= int64(len(p))+1 })
			if by > 0 && !mended(rest, counts, by, yield) {
				return
			}
		}
		// A square loses its columns with its rows.
		if n, ok := p.number(spot{}); ok && int(n) == len(p)-1 && len(p[1]) == int(n) && !yield(withoutWords(rest, 1, int(n), from-1, to-1).with(spot{}, n-int64(dropped))) {
			return
		}
	}
}

// firstCaseOnly serves an input that starts with its number of cases, each of any length:
// it yields the first case alone, and all but that one.
func firstCaseOnly(p page, yield func(page) bool) bool {
	const longestCase = 40
	if len(p) == 0 || len(p[0]) != 1 {
		return true
	}
	cases, _ := p.number(spot{})
	for end := 2; cases > 1 && end < min(len(p), longestCase); end++ {
		if !yield(p[:end].with(spot{}, 1)) || !yield(slices.Concat(p[:1], p[end:]).with(spot{}, cases-1)) {
			return false
		}
	}
	return true
}

// withoutWords drops the same words from every line that has that many, starting at one.
func withoutWords(p page, first, width, from, to int) page {
	changed := slices.Clone(p)
	for i, line := range p {
		if len(line) == width && i >= first {
			changed[i] = slices.Concat(line[:from], line[to:])
		}
	}
	return changed
}

func dropWords(p page, yield func(page) bool) {
	const mostLines = 200
	for i, line := range p[:min(len(p), mostLines)] {
		firstOfItsWidth := i > 0 && (i == 1 || len(p[i-1]) != len(line)) && i+1 < len(p)
		for from, to := range spans(len(line)) {
			if to-from == len(line) {
				continue
			}
			counts := p.counts(spot{i, from}, func(n int64) bool { return n >= int64(len(line))-1 && n <= int64(len(line))+1 && n >= int64(to-from) })
			shorter := slices.Concat(line[:from], line[to:])
			if firstOfItsWidth && !mended(withoutWords(p, i, len(line), from, to), counts, to-from, yield) || !mended(p.withLine(i, shorter), counts, to-from, yield) {
				return
			}
			if ranks := ranked(shorter); ranks != nil && counts != nil && !mended(p.withLine(i, ranks), counts, to-from, yield) {
				return
			}
		}
	}
}

// ranked renumbers different positive numbers from 1, which keeps a permutation one.
func ranked(words []string) (ranks []string) {
	numbers := make([]int, len(words))
	for i, word := range words {
		numbers[i], _ = strconv.Atoi(word)
		if numbers[i] < 1 {
			return nil
		}
	}
	sorted := slices.Compact(slices.Sorted(slices.Values(numbers)))
	for _, n := range numbers {
		rank, _ := slices.BinarySearch(sorted, n)
		ranks = append(ranks, strconv.Itoa(rank+1))
	}
	if len(sorted) < len(numbers) || slices.Equal(ranks, words) {
		return nil
	}
	return ranks
}

// dropLetters shortens a string, or all the rows of a grid at once.
func dropLetters(p page, yield func(page) bool) {
	for i, line := range p {
		if len(line) != 1 || len(line[0]) < 2 {
			continue
		}
		word := line[0]
		counts := p.counts(spot{i, 0}, func(n int64) bool { return n == int64(len(word)) })
		if _, isNumber := p.number(spot{i, 0}); isNumber && counts == nil {
			continue
		}
		isRow := func(row int) bool { return row >= 0 && row < len(p) && len(p[row]) == 1 && len(p[row][0]) == len(word) }
		for from, to := range spans(len(word)) {
			grid := slices.Clone(p)
			for row := i; isRow(row); row++ {
				grid[row] = []string{p[row][0][:from] + p[row][0][to:]}
			}
			if to-from < len(word) && (!isRow(i-1) && isRow(i+1) && !mended(grid, counts, to-from, yield) ||
				!mended(p.withLine(i, grid[i]), counts, to-from, yield)) {
				return
			}
		}
	}
}

// lowerNumbers moves each number towards 0. Clearing its bits from the top down is a
// binary search that never tries a value twice, and its last step is to take 1 off.
func lowerNumbers(p page, yield func(page) bool) {
	for i, line := range p {
		for j := range line {
			at, sign := spot{i, j}, int64(1)
			n, _ := p.number(at)
			if n < 0 {
				n, sign = -n, -1
			}
			for _, lower := range lowerThan(n) {
				if !yield(p.with(at, sign*lower)) {
					return
				}
			}
		}
	}
}

func lowerThan(n int64) (lower []int64) {
	for small := range min(n, 3) {
		lower = append(lower, small)
	}
	for bit := bits.Len64(uint64(max(n, 0))) - 1; bit >= 0; bit-- {
		if below := n>>bit<<bit - 1; n>>bit&1 == 1 && below >= 3 {
			lower = append(lower, below)
		}
	}
	return lower
}
