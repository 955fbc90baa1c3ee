package spoiler

import (
	"context"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/catalog/ref"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// CheckMock refuses any help with problems while a mock test has one of them, in this
// channel's group or in one of the caller's. Having solved it opens nothing.
func (g Guard) CheckMock(ctx context.Context, c dispatch.Call, problems ...*catalog.Problem) error {
	tasks, _ := g.Store.MockTasks(ctx, c.Space, c.User)
	for _, task := range tasks {
		i := slices.IndexFunc(problems, func(p *catalog.Problem) bool { return p != nil && p.Ref == task.Problem })
		if i >= 0 && (task.IsMember || task.Group == g.Groups.Here(ctx, c.Origin)) {
			return dispatch.Refuse(g.lockNote(ctx, task))
		}
	}
	return nil
}

// MockNote says why a verdict shows no more, if a group's mock test has its problem.
func (g Guard) MockNote(ctx context.Context, of study.Group, problem ref.Problem) (solver.Text, bool) {
	tasks, _ := g.Store.MockTasks(ctx, of.Space, "")
	i := slices.IndexFunc(tasks, func(task store.MockTask) bool { return task.Group == of && task.Problem == problem })
	if i < 0 {
		return solver.Text{}, false
	}
	return g.lockNote(ctx, tasks[i]), true
}

func (g Guard) lockNote(ctx context.Context, task store.MockTask) solver.Text {
	calendar, _ := g.Groups.Calendar(ctx, task.Space)
	return solver.Say("terms.locked").Nest("time", calendar.Spell(task.Due, g.Now()))
}
