package learn

import (
	"context"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/locale"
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
		if problem.Lesson == nil {
			lines = append(lines, c.Catalog.Entry(problem))
			continue
		}
		entry := solver.Say("problem.entry").Nest("problem", problem.Title).With("id", c.Catalog.TypedName(problem.Ref))
		lines = append(lines, entry.Nest("summary", problem.Lesson.Summary))
	}
	lines = append(lines, c.Catalog.Further()...)
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, c.ProblemButtons(ctx))}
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

func noteBlocks(p locale.Printer, notes ...catalog.Note) (blocks []chat.Block) {
	for _, note := range notes {
		if note.Text.IsZero() {
			continue
		}
		line := p.Paragraph(note.Text)
		if !note.Label.IsZero() {
			line = slices.Concat(p.Bold(note.Label), chat.Paragraph{chat.Plain(" ")}, line)
		}
		blocks = append(blocks, line)
	}
	return blocks
}

func statementButtons(ctx context.Context, c dispatch.Call, problem *catalog.Problem) (buttons chat.Buttons) {
	key := c.Key(problem)
	if problem.Lesson != nil {
		for seen := range len(problem.Lesson.Hints) + 1 {
			buttons = append(buttons, nextStepButton(ctx, c, problem, seen)...)
		}
	}
	if problem.Can(catalog.Tracing) {
		buttons = append(buttons, c.Button(ctx, solver.Say("problem.button.sample"), route.Explain.To(route.InputArgs{Problem: key}))...)
	}
	if !problem.HasCommand {
		buttons = append(buttons, c.Button(ctx, solver.Say("folder.submit"), route.Submit.To(route.SubmitArgs{Problem: key}))...)
	}
	return buttons
}
