package organise

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/solver"
)

func (f Feature) amend(ctx context.Context, c dispatch.Call, a assigning) (reply chat.Reply, err error) {
	old, err := whichAssignment(ctx, c, a)
	switch {
	case err != nil:
		return reply, err
	case a.Verb == cancel:
		return f.cancel(ctx, c, a, old)
	case a.Was != "" && a.Was != dueMark(old):
		return reply, store.ErrStale
	case a.typed() == "":
		return reply, dispatch.Refuse(solver.Say("assign.amend_how").Num("number", old.Number))
	}
	// A question's buttons must come back to this assignment, as it is now.
	a.Number = strconv.Itoa(old.Number)
	a.Was = dueMark(old)
	apply, title := f.changed, solver.Say("assign.changed")
	if a.Verb == extend {
		apply, title = extended, solver.Say("assign.extended")
	}
	changed, due, err := apply(ctx, c, a, old)
	if err != nil {
		return reply, err
	}
	if err := f.Store.Reassign(ctx, a.group, changed, old.Due, a.plan(changed.Due, c.Lang)); err != nil {
		return reply, fmt.Errorf("changing an assignment: %w", err)
	}
	return assignmentPost(ctx, c, a.calendar, changed, due, title), nil
}

func dueMark(a study.Assignment) string { return strconv.FormatInt(a.Due.Unix(), 10) }

func (f Feature) cancel(ctx context.Context, c dispatch.Call, a assigning, old study.Assignment) (chat.Reply, error) {
	if !old.IsOpen(a.now) && a.Number == "" {
		return chat.Reply{}, dispatch.Refuse(solver.Say("assign.ended").Num("number", old.Number))
	}
	if a.Problems != "" {
		usage := "assign cancel #" + strconv.Itoa(old.Number)
		return chat.Reply{}, dispatch.Refuse(solver.Say("error.extra_word").With("found", solver.Clip(a.Problems, 40)).With("usage", usage))
	}
	if err := f.Store.Cancel(ctx, a.group, old.Number); err != nil {
		return chat.Reply{}, fmt.Errorf("cancelling an assignment: %w", err)
	}
	return c.Reply(solver.Say("assign.cancelled").Num("number", old.Number)), nil
}

func extended(ctx context.Context, c dispatch.Call, a assigning, old study.Assignment) (study.Assignment, deadline.Deadline, error) {
	a.Deadline = a.typed()
	a.Problems = ""
	read, err := a.deadlines().Extend(old.Due, a.Deadline)
	if err := a.checkDeadline(ctx, c, read, err); err != nil {
		return old, read, err
	}
	if !read.Due.After(old.Due) {
		return old, read, c.Mendable(solver.Say("assign.not_later").Nest("time", a.calendar.Spell(read.Due, a.now)).Num("number", old.Number))
	}
	old.Due = read.Due
	return old, read, nil
}

// changed keeps whatever the order does not name.
func (f Feature) changed(ctx context.Context, c dispatch.Call, a assigning, old study.Assignment) (study.Assignment, deadline.Deadline, error) {
	tasks, read, err := f.readOrder(ctx, c, a)
	if tasks != nil {
		old.Tasks = tasks
	}
	if !read.Due.IsZero() {
		old.Due = read.Due
	}
	return old, read, err
}

// whichAssignment takes the one that is named, or the only one that can be meant.
func whichAssignment(ctx context.Context, c dispatch.Call, a assigning) (study.Assignment, error) {
	candidates := study.Current(a.assignments, a.now)
	if a.Number != "" {
		candidates = numbered(a.assignments, a.Number)
	}
	switch len(candidates) {
	case 0:
		return study.Assignment{}, dispatch.Refuse(solver.Say("assign.none_such"))
	case 1:
		return candidates[0], nil
	}
	return study.Assignment{}, c.RefuseWith(func(c dispatch.Call) []chat.Block {
		blocks := c.Paragraphs(solver.Say("assign.which"))
		var buttons chat.Buttons
		for _, candidate := range candidates {
			chosen := a.order
			chosen.Number = strconv.Itoa(candidate.Number)
			blocks = append(blocks, a.line(c, candidate))
			buttons = append(buttons, c.Button(ctx, solver.Literal("#"+chosen.Number), chosen.target())...)
		}
		return chat.WithButtons(blocks, buttons)
	})
}

// numbered returns the assignment with a number, alone, or nothing.
func numbered(assignments []study.Assignment, number string) []study.Assignment {
	return slices.DeleteFunc(slices.Clone(assignments), func(a study.Assignment) bool { return strconv.Itoa(a.Number) != number })
}

func extendButtons(ctx context.Context, c dispatch.Call, a study.Assignment, days ...int) (buttons chat.Buttons) {
	for _, n := range days {
		label := solver.Say("assign.button.extend").Num("number", a.Number).Count(n)
		by := order{Verb: extend, Number: strconv.Itoa(a.Number), Was: dueMark(a), Deadline: strconv.Itoa(n) + "d"}
		buttons = append(buttons, c.Button(ctx, label, by.target())...)
	}
	return buttons
}
