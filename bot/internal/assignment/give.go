package assignment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Giver gives assignments. Its callers check the rights.
type Giver struct {
	Store   *store.Store
	Groups  group.Directory
	Sources []Source
	Now     func() time.Time
}

var (
	// ErrStale refuses a change that someone has just made, or overtaken.
	ErrStale = dispatch.Refuse(solver.Say("assign.stale"))

	errSame        = dispatch.Refuse(solver.Say("assign.same"))
	errNothingLeft = dispatch.Refuse(solver.Say("plan.nothing_left"))
)

// Give gives an assignment at once, and returns its announcement, which the caller
// must show the channel. If it names a source, that chooses its tasks.
func (g Giver) Give(ctx context.Context, c dispatch.Call, to study.Group, a study.Assignment) (study.Assignment, Announcement, error) {
	calendar, err := g.Groups.Calendar(ctx, to.Space)
	if err != nil {
		return a, Announcement{}, err
	}
	assignments, err := g.Store.Assignments(ctx, to)
	if err != nil {
		return a, Announcement{}, fmt.Errorf("reading the assignments: %w", err)
	}
	if a, _, err = g.withTasks(ctx, c, to, a); err != nil {
		return a, Announcement{}, err
	}
	open := study.Open(assignments, g.Now())
	switch {
	case slices.ContainsFunc(open, a.IsSame):
		return a, Announcement{}, errSame
	case len(open) >= study.MaxOpen:
		return a, Announcement{}, dispatch.Refuse(solver.Say("assign.too_many_open").Num("limit", study.MaxOpen))
	}
	last := 0
	if len(assignments) > 0 {
		last = assignments[len(assignments)-1].Number
	}
	if a.Number, err = g.Store.Assign(ctx, to, a, last, g.Posts(calendar, a, c.Lang)); err != nil {
		return a, Announcement{}, saveError(err)
	}
	announcement, err := g.Announce(ctx, c, to, a)
	return a, announcement, err
}

// Posts returns what an assignment's posts need. A mock test is too short for a reminder.
func (g Giver) Posts(calendar study.Calendar, a study.Assignment, lang chat.Lang) store.Plan {
	if a.Mock {
		return store.Plan{Lang: lang}
	}
	return store.Plan{Remind: calendar.Reminder(g.Now(), a.Due), Lang: lang}
}

// CheckSource refuses a round whose source has no problem left for it.
func (g Giver) CheckSource(ctx context.Context, c dispatch.Call, to study.Group, round study.Assignment) error {
	_, _, err := g.withTasks(ctx, c, to, round)
	return err
}

// withTasks lets an assignment's source choose, if it has one.
func (g Giver) withTasks(ctx context.Context, c dispatch.Call, to study.Group, a study.Assignment) (_ study.Assignment, isLast bool, err error) {
	if a.Source == "" || len(a.Tasks) > 0 {
		return a, false, nil
	}
	source, found := g.Source(a.Source)
	if !found {
		return a, false, fmt.Errorf("there is no source of problems %q", a.Source)
	}
	choice, err := source.Choose(ctx, c, to, a.Origin)
	if err == nil && len(choice.Tasks) == 0 {
		err = errNothingLeft
	}
	a.Tasks = choice.Tasks[:min(len(choice.Tasks), study.MaxTasks)]
	a.Name = cmp.Or(a.Name, choice.Name)
	return a, choice.Last, err
}

func saveError(err error) error {
	if errors.Is(err, store.ErrStale) {
		return ErrStale
	}
	return fmt.Errorf("keeping an assignment: %w", err)
}
