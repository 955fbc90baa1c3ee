package reviews

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/review"
	"moobot/solver"
)

// solutionArgs name a solution by its author, since pages shift as others solve.
type solutionArgs struct {
	Problem string `arg:"problem"`
	Author  string `arg:"by"`
}

func (f Feature) solutions(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	c, g, err := withGroupAndProblem(ctx, c, args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Problem == nil {
		return whichSolutions(ctx, c), nil
	}
	all, err := f.unlockedSolutions(ctx, c, g)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(all) == 0 {
		return chat.Reply{}, noSolution(c)
	}
	index := c.PageIndex(len(all))
	code := all[index]
	heading := append(codeHeading(c, code), c.Paragraph(solver.Say("solutions.count").Num("page", index+1).Num("pages", len(all)))...)
	page, err := f.solutionPage(ctx, c, code)
	if err != nil {
		return chat.Reply{}, err
	}
	buttons := slices.Concat(page.Buttons, c.PageButtons(ctx, index, len(all)))
	if g == f.Groups.Here(ctx, c.Origin) && !c.Direct {
		show := solutionRoute.To(solutionArgs{Problem: c.Key(c.Problem), Author: string(code.Author)})
		buttons = append(buttons, c.Button(ctx, solver.Say("solutions.show"), show.Shared())...)
	}
	return chat.Reply{Blocks: chat.WithButtons(append([]chat.Block{heading}, page.Blocks...), buttons), Replace: c.TurnsPage()}, nil
}

// showSolution shows the channel one member's solution.
func (f Feature) showSolution(ctx context.Context, c dispatch.Call, args solutionArgs) (chat.Reply, error) {
	c, g, err := withGroupAndProblem(ctx, c, args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	all, err := f.unlockedSolutions(ctx, c, g)
	if err != nil {
		return chat.Reply{}, err
	}
	i := slices.IndexFunc(all, func(code review.Code) bool { return string(code.Author) == args.Author })
	if i < 0 {
		return chat.Reply{}, noSolution(c)
	}
	c = c.For(ctx, true)
	return chat.Reply{Blocks: []chat.Block{c.SharedBy(ctx), codeHeading(c, all[i]), inLanguageOf(all[i], all[i].Text)}}, nil
}

// withGroupAndProblem returns the caller's group, and the call about what a name means there.
func withGroupAndProblem(ctx context.Context, c dispatch.Call, name string) (dispatch.Call, study.Group, error) {
	g, err := c.ChooseGroup(ctx)
	if err != nil {
		return c, g, err
	}
	c = c.In(ctx, g)
	problem, err := c.Find(name)
	return c.About(problem), g, err
}

// unlockedSolutions returns the others' solutions, if the caller may see them yet.
func (f Feature) unlockedSolutions(ctx context.Context, c dispatch.Call, g study.Group) (all []review.Code, err error) {
	if err := f.Guard.CheckSolution(ctx, c, c.Problem); err != nil {
		return nil, err
	}
	ledger, err := f.Store.Ledger(ctx, g, c.User)
	if err != nil {
		return nil, fmt.Errorf("reading the caller's work: %w", err)
	}
	isOver := study.AnyHas(study.Ended(ledger.Assignments, f.Now()), c.Problem.Ref)
	if !isOver && !ledger.HasDone(study.Work{User: c.User, Problem: c.Problem.Ref}) {
		return nil, dispatch.Refuse(solver.Say("solutions.solve_first").Nest("problem", c.Problem.Name))
	}
	solutions, err := f.Store.Solutions(ctx, g, c.Problem.Ref, c.User)
	for _, s := range solutions {
		id := store.CodeID(g, study.Work{User: s.User, Problem: c.Problem.Ref}, s.Code)
		all = append(all, review.Code{
			ID: id, Group: g, Task: c.Problem.Task(), Author: s.User, AuthorName: s.Name, Language: s.Language, Text: s.Code, Judged: s.Judged,
		})
	}
	return all, err
}

func noSolution(c dispatch.Call) error {
	return dispatch.Refuse(solver.Say("solutions.none").Nest("problem", c.Problem.Name))
}

// whichSolutions offers the problems of the last two assignments.
func whichSolutions(ctx context.Context, c dispatch.Call) chat.Reply {
	assignments := c.Catalog.Assignments()
	var buttons chat.Buttons
	for _, a := range slices.Backward(assignments[max(len(assignments)-2, 0):]) {
		for _, task := range a.Tasks {
			target := route.Solutions.To(route.ProblemArgs{Problem: c.Catalog.Key(task.Problem)})
			buttons = append(buttons, c.Button(ctx, solver.Literal(solver.Clip(c.Plain(c.Catalog.Name(task)), 30)), target)...)
		}
	}
	if buttons == nil {
		buttons = c.ProblemButtons(ctx)
	}
	return chat.Reply{Blocks: chat.WithButtons(c.Paragraphs(solver.Say("form.which").With("usage", c.Usage())), buttons)}
}
