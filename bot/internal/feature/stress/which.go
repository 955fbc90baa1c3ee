package stress

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/solver"
)

// which offers a search for each of an assignment's problems.
func which(ctx context.Context, c dispatch.Call, args route.AssignmentArgs) (chat.Reply, error) {
	var buttons chat.Buttons
	for _, a := range c.Catalog.Assignments() {
		if a.Number != args.Number {
			continue
		}
		for i, task := range a.Tasks {
			label := solver.Literal(a.Label(i) + " " + solver.Clip(c.Plain(c.Catalog.Name(task)), 30))
			buttons = append(buttons, c.FormButton(ctx, label, route.Stress.To(route.StressArgs{Problem: c.Catalog.Key(task.Problem)}))...)
		}
	}
	if buttons == nil {
		return chat.Reply{}, dispatch.Refuse(solver.Say("assign.no_longer"))
	}
	return chat.Reply{Blocks: chat.WithButtons(c.Paragraphs(solver.Say("stress.which")), buttons)}, nil
}
