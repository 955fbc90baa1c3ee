package dispatch

import (
	"context"
	"slices"
	"strconv"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// In returns the call with the labels of a group's assignments in its catalogue.
func (c Call) In(ctx context.Context, g study.Group) Call {
	c.Catalog = c.view(ctx, func() study.Group { return g })
	return c
}

// ChooseGroup returns the caller's group. If there are several, its error asks
// which, and the answer is kept.
func (c Call) ChooseGroup(ctx context.Context) (study.Group, error) {
	groups := c.d.groups.Candidates(ctx, c.Origin, c.User)
	if len(groups) == 1 {
		return groups[0], nil
	}
	if i := slices.IndexFunc(groups, func(g study.Group) bool { return markOf(g) == c.target.group }); i >= 0 {
		return groups[i], c.d.store.ChooseGroup(ctx, c.Space, c.User, groups[i])
	}
	return study.Group{}, c.RefuseWith(func(c Call) []chat.Block {
		lines := []solver.Text{solver.Say("group.which")}
		var buttons chat.Buttons
		for i, g := range groups {
			lines = append(lines, solver.Say("group.option").Num("number", i+1).With("channel", string(g.Channel)))
			target := c.Target()
			target.group = markOf(g)
			buttons = append(buttons, c.Button(ctx, solver.Literal(strconv.Itoa(i+1)), target)...)
		}
		return chat.WithButtons([]chat.Block{c.Lines(lines...)}, buttons)
	})
}

// markOf names a group on a button.
func markOf(g study.Group) string { return store.Digest(string(g.Space) + "/" + string(g.Channel))[:5] }
