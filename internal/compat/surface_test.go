package compat

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"moobot/internal/testkit"
)

// requires joins a command to something that a call of it cannot leave out.
const requires = " requires "

// surface lists what can be relied on, one fact a line.
type surface []string

func (s *surface) add(words ...string) { *s = append(*s, strings.Join(words, " ")) }

// wantKept fails for each fact of a released list that is gone, and for each new
// requirement of a released command. A requirement may be dropped.
func wantKept(t *testing.T, list string, now surface) {
	t.Helper()
	released := strings.Split(strings.TrimSpace(testkit.ReadFile(t, filepath.Join("testdata", list))), "\n")
	for _, fact := range released {
		if !strings.Contains(fact, requires) && !slices.Contains(now, fact) {
			t.Errorf("gone since the release: %s", fact)
		}
	}
	for _, fact := range now {
		command, _, isRequirement := strings.Cut(fact, requires)
		if isRequirement && slices.Contains(released, command) && !slices.Contains(released, fact) {
			t.Errorf("new since the release: %s", fact)
		}
	}
}
