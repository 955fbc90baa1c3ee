// Package shrink has what the problems' shrinkers share.
package shrink

import (
	"iter"
	"slices"
)

// Spans yields stretches of n items: all of them, then halves, and so on down to
// single items.
func Spans(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := n; size > 0; size /= 2 {
			for from := 0; from < n; from += size {
				if !yield(from, min(from+size, n)) {
					return
				}
			}
		}
	}
}

// Shorter returns copies of items that each lack one span. None is empty.
func Shorter[List ~[]T, T any](items List) (lists []List) {
	for from, to := range Spans(len(items)) {
		if to-from < len(items) {
			lists = append(lists, slices.Concat(items[:from], items[to:]))
		}
	}
	return lists
}
