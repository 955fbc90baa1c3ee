package dispatch

import (
	"context"
	"strings"

	"moobot/solver"
)

// CheckCanPost refuses a call that would promise a post which the bot could not make.
func (c Call) CheckCanPost(ctx context.Context) error {
	switch barrier := c.Facts.Barrier(ctx); {
	case barrier.NotJoined:
		return Refuse(solver.Say("barrier.not_joined"))
	case barrier.NotInvited:
		return c.Mendable(solver.Say("barrier.not_invited"))
	case len(barrier.Lacks) > 0:
		return c.Mendable(solver.Say("barrier.lacks").With("permissions", strings.Join(barrier.Lacks, ", ")))
	}
	return nil
}
