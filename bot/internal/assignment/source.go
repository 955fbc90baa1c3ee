// Package assignment gives groups their assignments, now or by a plan, and words them.
// Any feature may do so through a [Giver], or supply a plan's problems as a [Source].
package assignment

import (
	"context"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// Source chooses the problems of each round, when that starts.
type Source struct {
	// Name is stored with its plans and assignments.
	Name string
	// Claim is offered the words of /assign that are no list of problems. If they are
	// meant for it, it returns their Query and first Step, or an error for the organiser.
	Claim func(c dispatch.Call, words string) (from study.Origin, ok bool, err error)
	// Weekly makes a plain deadline repeat each week.
	Weekly bool
	// Describe says in a few words what a round will hold, without giving its problems away.
	Describe func(from study.Origin) solver.Text
	// Choose returns a round's problems. Step goes up by one with each round that is given, and
	// not with one that is skipped. It must store nothing, since two processes may call it for
	// one round. For a scheduled round the call has no user. With no tasks, the plan ends.
	Choose func(ctx context.Context, c dispatch.Call, g study.Group, from study.Origin) (Choice, error)
	// Introduce, if set, returns what the announcement shows above the problems.
	Introduce func(ctx context.Context, c dispatch.Call, a study.Assignment) []chat.Block
}

// Choice is what a source has chosen for a round.
type Choice struct {
	Tasks []study.Task
	// Name serves unless the organiser has given one.
	Name string
	// Last ends the plan with this round.
	Last bool
}

// Source returns the one with a name.
func (g Giver) Source(name string) (Source, bool) {
	i := slices.IndexFunc(g.Sources, func(s Source) bool { return s.Name == name })
	if i < 0 {
		return Source{}, false
	}
	return g.Sources[i], true
}
