// Package catalog finds problems by name.
package catalog

import (
	"slices"
	"strings"

	"moobot/solver"
	"moobot/solver/message"
	"moobot/solver/moo"
	"moobot/solver/shell"
)

// Catalog is a list of problems, in the order in which they are shown.
type Catalog []*solver.Problem

// Builtin returns the problems that come with the bot.
func Builtin() Catalog {
	return Catalog{
		moo.Problem(),
		shell.Problem(),
		message.Problem(),
	}
}

// Find returns the problem with that id or alias, in any case, or nil. A number
// may end in 번, as Koreans write it.
func (c Catalog) Find(name string) *solver.Problem {
	name = strings.TrimSuffix(name, "번")
	matches := func(candidate string) bool { return strings.EqualFold(candidate, name) }
	for _, problem := range c {
		if matches(problem.ID) || slices.ContainsFunc(problem.Aliases, matches) {
			return problem
		}
	}
	return nil
}

// String lists the ids, for a message.
func (c Catalog) String() string {
	ids := make([]string, len(c))
	for i, problem := range c {
		ids[i] = problem.ID
	}
	return strings.Join(ids, ", ")
}
