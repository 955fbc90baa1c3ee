package shrink

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"moobot/internal/testkit"
)

// smallest follows the steps for as long as one gives an input that still holds.
func smallest(input string, holds func(rows [][]int) bool) string {
	for _, step := range Steps {
		for candidate := range step(input) {
			var rows [][]int
			for line := range strings.Lines(candidate) {
				var row []int
				for word := range strings.FieldsSeq(line) {
					n, _ := strconv.Atoi(word)
					row = append(row, n)
				}
				rows = append(rows, row)
			}
			if holds(rows) {
				return smallest(candidate, holds)
			}
		}
	}
	return input
}

func TestCountsAreMendedAndNumbersLowered(t *testing.T) {
	wide := func(width int) func([]int) bool { return func(row []int) bool { return len(row) != width } }
	for _, c := range []struct {
		name, input, want string
		holds             func([][]int) bool
	}{
		{"a list", "5\n3 900 41 7 12\n", "1\n137\n", func(r [][]int) bool {
			return len(r) == 2 && len(r[0]) == 1 && r[0][0] == len(r[1]) && slices.ContainsFunc(r[1], func(n int) bool { return n >= 137 })
		}},
		{"edges", "9 4\n1 2\n8 3\n4 5\n6 7\n", "2 1\n2 1\n", func(r [][]int) bool {
			return !slices.ContainsFunc(r, wide(2)) && r[0][1] == len(r)-1 &&
				!slices.ContainsFunc(r[1:], func(e []int) bool { return slices.Min(e) < 1 || slices.Max(e) > r[0][0] }) &&
				slices.ContainsFunc(r[1:], func(e []int) bool { return e[0] > e[1] })
		}},
		{"a square", "3\n1 2 3\n4 -50 6\n7 8 9\n", "1\n-8\n", func(r [][]int) bool {
			return r[0][0] == len(r)-1 && !slices.ContainsFunc(r[1:], wide(r[0][0])) && slices.ContainsFunc(slices.Concat(r...), func(n int) bool { return n < -7 })
		}},
		{"a permutation", "5\n2 3 5 4 1\n", "2\n2 1\n", func(r [][]int) bool {
			return len(r) == 2 && r[0][0] == len(r[1]) && !slices.IsSorted(r[1]) &&
				slices.Equal(slices.Sorted(slices.Values(r[1])), []int{1, 2, 3, 4, 5}[:len(r[1])])
		}},
	} {
		if got := smallest(c.input, c.holds); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// This is why a search ends, whatever a generator has printed.
func TestEveryStepLeadsDown(t *testing.T) {
	weigh := func(input string) (weight []int) {
		weight = []int{strings.Count(input, "\n"), strings.Count(input, " "), len(input), 0}
		for word := range strings.FieldsSeq(input) {
			n, _ := strconv.Atoi(word)
			weight[3] += max(n, -n)
		}
		return weight
	}
	testkit.Property(t, func(t *rapid.T) {
		input := rapid.StringMatching(`((-?[0-9]{1,2}|[ab#]{0,4})( (-?[0-9]|a|)){0,3}\n){0,6}`).Draw(t, "input")
		for _, step := range Steps {
			for candidate := range step(input) {
				if slices.Compare(weigh(candidate), weigh(input)) >= 0 {
					t.Fatalf("%q led to %q", input, candidate)
				}
			}
		}
	})
}
