package learn

import (
	"context"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/catalog/topic"
	"moobot/internal/chat"
	"moobot/solver"
)

const mostFound = 10

func showProblem(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	name := strings.TrimSpace(args.Problem)
	if name == "" {
		return listProblems(ctx, c), nil
	}
	problem, err := c.Find(name)
	if err == nil {
		return showStatement(ctx, c, problem, name)
	}
	found, total := c.Catalog.Search(name, mostFound)
	switch total {
	case 0:
		if query, ok := topic.Parse(name); ok && query.IsKnown() {
			err = dispatch.Refuse(solver.Say("topic.none").With("found", solver.Clip(name, 40)))
		}
		return chat.Reply{}, err
	case 1:
		return showStatement(ctx, c, found[0], name)
	}
	return listFound(ctx, c.For(ctx, false), found, total), nil
}

// browse keeps someone who looks around from their private menu from filling the channel.
func browse(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	reply, err := showProblem(ctx, c.For(ctx, false), args)
	reply.Private = true
	return reply, err
}

func listProblems(ctx context.Context, c dispatch.Call) chat.Reply {
	var lines []solver.Text
	for _, problem := range c.Catalog.Shipped() {
		if problem.Summary.IsZero() {
			lines = append(lines, c.Catalog.Entry(problem))
			continue
		}
		entry := solver.Say("problem.entry").Nest("problem", problem.Title).With("id", c.Catalog.TypedName(problem.Ref))
		lines = append(lines, entry.Nest("summary", problem.Summary))
	}
	lines = append(lines, c.Catalog.Further()...)
	lines = append(lines, solver.Say("course.listed"))
	course := c.Button(ctx, solver.Say("course.button.open"), route.Course.To(route.CourseArgs{}))
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, c.ProblemButtons(ctx), course)}
}

func listFound(ctx context.Context, c dispatch.Call, found []*catalog.Problem, total int) chat.Reply {
	lines := []solver.Text{solver.Say("folder.found").Num("shown", len(found)).Num("total", total)}
	var buttons chat.Buttons
	for _, problem := range found {
		lines = append(lines, c.Catalog.Entry(problem))
		show := route.Browse.To(route.ProblemArgs{Problem: c.Key(problem)})
		buttons = append(buttons, c.Button(ctx, solver.Literal(c.Catalog.TypedName(problem.Ref)), show)...)
	}
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, buttons), Private: true}
}
