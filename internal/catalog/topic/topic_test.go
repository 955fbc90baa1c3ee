package topic

import (
	"strings"
	"testing"

	"moobot/internal/catalog/folder/lesson"
)

func TestTopicsAndLevelsAreReadInBothLanguages(t *testing.T) {
	for typed, want := range map[string]string{
		"DP":                     "dp",
		"Dynamic Programming":    "dp",
		"그리디":                    "greedy",
		"쉬운 이분 탐색 문제":            "easy binary-search",
		"누적합문제":                  "prefix-sums",
		"two-pointers, hard":     "hard two-pointers",
		"easy problems":          "easy",
		"graph search bfs":       "graphs bfs",
		"geometry":               "geometry",
		"easy hard":              "",
		"problems":               "",
		strings.Repeat("a", 201): "",
	} {
		query, ok := Parse(typed)
		if ok != (want != "") || ok && query.String() != want {
			t.Errorf("%.30q was read as %q (%v), not %q", typed, query, ok, want)
		}
		if again, _ := Parse(want); again.String() != want {
			t.Errorf("%q was read back as %q", want, again)
		}
	}
}

func TestAQueryNeedsAllItsTopicsAndItsLevel(t *testing.T) {
	tags := lesson.TagsOf("medium", "bfs", "graphs")
	for typed, want := range map[string]bool{"bfs": true, "medium graph bfs": true, "easy bfs": false, "bfs dp": false} {
		if query, _ := Parse(typed); query.Matches(tags) != want {
			t.Errorf("%q: want %v", typed, want)
		}
	}
}
