package dispatch

import (
	"context"
	"fmt"
	"slices"

	"moobot/solver"
)

// Rights say who may make a call, and where. The zero value is anyone, anywhere.
// They are checked on every call, since a platform's own limits cover neither
// buttons nor typed commands.
type Rights uint8

// The rights, which can be combined.
const (
	// InSpace rules out a conversation that belongs to no server or workspace.
	InSpace Rights = 1 << iota
	// InChannel rules out every direct message.
	InChannel
	// Organiser is for those who manage the space, or have been named organisers.
	Organiser
)

// rights returns what a call needs: its command's, and those of the choices that it makes.
func (c Call) rights() Rights {
	declared := c.command.declared
	needed := declared.Rights
	for _, param := range declared.Params {
		for _, choice := range param.Choices {
			if c.target.args.Get(param.Name) == choice.Name {
				needed |= choice.Rights
			}
		}
	}
	return needed
}

func (c Call) authorise(ctx context.Context) error {
	needed := c.rights()
	if needed&InSpace != 0 && c.Space.IsPersonal() || needed&InChannel != 0 && c.Direct {
		return Refuse(solver.Say("group.not_direct"))
	}
	if needed&Organiser != 0 && !c.command.declared.ChecksOrganiser {
		return c.RequireOrganiser(ctx)
	}
	return nil
}

// ErrNotOrganiser refuses a caller who is known not to be one.
var ErrNotOrganiser = Refuse(solver.Say("error.organisers_only"))

// RequireOrganiser returns nil for an organiser.
func (c Call) RequireOrganiser(ctx context.Context) error {
	space, err := c.d.store.Space(ctx, c.Space)
	if err != nil {
		return fmt.Errorf("looking for the organisers: %w", err)
	}
	if slices.Contains(space.Organisers, c.User) {
		return nil
	}
	admin, err := c.Facts.IsAdmin(ctx)
	if err != nil {
		return Refuse(solver.Say("error.rights_unknown"))
	}
	if !admin {
		return ErrNotOrganiser
	}
	return nil
}
