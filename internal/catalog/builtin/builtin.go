// Package builtin lists the problems that are written in Go.
package builtin

import (
	"slices"
	"strings"

	"moobot/solver"
	"moobot/solver/message"
	"moobot/solver/moo"
	"moobot/solver/shell"
)

// List is some problems, in the order in which they are shown.
type List []*solver.Problem

// All returns the problems that come with the bot. A new one is appended here.
func All() List { return Reserved() }

// Reserved returns the problems that have slash commands, and whose names no other
// problem can take. The list is closed: a new name could be one that a group already uses.
func Reserved() List {
	return List{
		moo.Problem(),
		shell.Problem(),
		message.Problem(),
	}
}

// Find returns the problem with that id or alias, in any case, or nil. A number
// may end in 번, as Koreans write it.
func (l List) Find(name string) *solver.Problem {
	name = strings.TrimSuffix(name, "번")
	matches := func(candidate string) bool { return strings.EqualFold(candidate, name) }
	for _, problem := range l {
		if matches(problem.ID) || slices.ContainsFunc(problem.Aliases, matches) {
			return problem
		}
	}
	return nil
}

// String lists the ids, for a message.
func (l List) String() string {
	ids := make([]string, len(l))
	for i, problem := range l {
		ids[i] = problem.ID
	}
	return strings.Join(ids, ", ")
}
