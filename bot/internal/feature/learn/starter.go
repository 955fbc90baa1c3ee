package learn

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/solver"
)

const starterRoute dispatch.Route[route.ProblemArgs] = "problem.starter"

// showStarters shows a problem's empty function, in one language at a time.
func showStarters(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	problem, err := c.Find(args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if problem == nil {
		return chat.Reply{}, dispatch.ErrExpired
	}
	s, err := problem.Statement(ctx, c.Lang)
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Starters == nil {
		return chat.Reply{}, dispatch.ErrExpired
	}
	c = c.For(ctx, false)
	page := tabbedPage(ctx, c, solver.Say("typed.starter.heading").Nest("problem", problem.Title), codeTabs(problem, s.Starters))
	return chat.Reply{Blocks: chat.WithButtons(page.Blocks, page.Buttons), Private: true, Replace: c.TurnsPage()}, nil
}
