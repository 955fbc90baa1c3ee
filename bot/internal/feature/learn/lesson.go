package learn

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/statement"
	"moobot/solver"
)

// taught is a problem with its lesson.
type taught struct {
	*catalog.Problem
	lesson catalog.Lesson
}

// buttons lead to each hint and to the editorial.
func (t taught) buttons(ctx context.Context, c dispatch.Call) (buttons chat.Buttons) {
	for seen := range len(t.lesson.Hints) + 1 {
		buttons = append(buttons, t.nextStepButton(ctx, c, seen)...)
	}
	return buttons
}

// nextStepButton leads to the hint after some have been seen, or after the last to any editorial.
func (t taught) nextStepButton(ctx context.Context, c dispatch.Call, seen int) chat.Buttons {
	key := c.Key(t.Problem)
	switch {
	case seen < len(t.lesson.Hints):
		label := solver.Say("problem.button.hint").Num("number", seen+1)
		return c.Button(ctx, label, hintRoute.To(hintArgs{Problem: key, Number: seen + 1}))
	case t.lesson.Editorial != nil:
		return c.Button(ctx, solver.Say("problem.button.editorial"), editorialRoute.To(route.ProblemArgs{Problem: key}))
	}
	return nil
}

// findTaught returns the problem whose lesson a button leads into.
func findTaught(ctx context.Context, c dispatch.Call, key string) (taught, error) {
	problem, err := c.Find(key)
	if err != nil {
		return taught{}, err
	}
	if problem == nil {
		return taught{}, dispatch.ErrExpired
	}
	lesson, err := problem.Lesson(ctx)
	return taught{problem, lesson}, err
}

func (f Feature) showEditorial(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	t, err := findTaught(ctx, c, args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if t.lesson.Editorial == nil {
		return chat.Reply{}, dispatch.ErrExpired
	}
	if err := f.Guard.CheckSolution(ctx, c, t.Problem); err != nil {
		return chat.Reply{}, err
	}
	return c.Shareable(ctx, func(c dispatch.Call) (dispatch.Page, error) { return t.editorialPage(ctx, c), nil })
}

// editorialPage is a page of the reasoning, or after those one of the solutions.
func (t taught) editorialPage(ctx context.Context, c dispatch.Call) dispatch.Page {
	var tabs []tab
	for i, page := range statement.Pages(noteBlocks(c.Printer, t.lesson.Editorial...)) {
		label := solver.Say("problem.button.reasoning")
		if i > 0 {
			label = solver.Say("lesson.part").Nest("label", label).Num("number", i+1)
		}
		tabs = append(tabs, tab{label, page})
	}
	heading := solver.Say("problem.editorial").Nest("problem", t.Title)
	return tabbedPage(ctx, c, heading, append(tabs, codeTabs(t.Problem, t.lesson.Solutions)...))
}
