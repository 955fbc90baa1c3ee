package learn

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/solver"
)

// nextStepButton leads to the hint after some have been seen, or after the last to the editorial.
func nextStepButton(ctx context.Context, c dispatch.Call, problem *catalog.Problem, seen int) chat.Buttons {
	key := c.Key(problem)
	if seen == len(problem.Lesson.Hints) {
		return c.Button(ctx, solver.Say("problem.button.editorial"), editorialRoute.To(route.ProblemArgs{Problem: key}))
	}
	label := solver.Say("problem.button.hint").Num("number", seen+1)
	return c.Button(ctx, label, hintRoute.To(hintArgs{Problem: key, Number: seen + 1}))
}

// findTaught returns the problem whose lesson a button leads into.
func findTaught(c dispatch.Call, key string) (*catalog.Problem, error) {
	problem, err := c.Find(key)
	if err == nil && (problem == nil || problem.Lesson == nil) {
		return nil, dispatch.ErrExpired
	}
	return problem, err
}

func (f Feature) showEditorial(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	problem, err := findTaught(c, args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := f.Guard.CheckSolution(ctx, c, problem); err != nil {
		return chat.Reply{}, err
	}
	return c.Shareable(ctx, func(c dispatch.Call) (dispatch.Page, error) { return editorialPage(ctx, c, problem), nil })
}

// editorialPage is the reasoning, or after it one of the solutions.
func editorialPage(ctx context.Context, c dispatch.Call, problem *catalog.Problem) (page dispatch.Page) {
	lesson := problem.Lesson
	labels := []solver.Text{solver.Say("problem.button.reasoning")}
	for _, solution := range lesson.Solutions {
		labels = append(labels, solver.Literal(solution.Language))
	}
	index := c.PageIndex(len(labels))
	for i, label := range labels {
		if i != index {
			page.Buttons = append(page.Buttons, c.Button(ctx, label, c.Target().OnPage(i+1))...)
		}
	}
	page.Blocks = c.Paragraphs(solver.Say("problem.editorial").Nest("problem", problem.Title))
	if index == 0 {
		page.Blocks = append(page.Blocks, noteBlocks(c.Printer, lesson.Editorial...)...)
		return page
	}
	solution := lesson.Solutions[index-1]
	page.Blocks = append(page.Blocks, chat.Code{Text: solution.Code, Language: solution.Tag, FileName: problem.Ref.ID + "." + solution.Tag})
	return page
}
