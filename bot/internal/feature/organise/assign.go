package organise

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// assigning is an order with all that it is judged by.
type assigning struct {
	order
	group       study.Group
	calendar    study.Calendar
	now         time.Time
	assignments []study.Assignment
}

func (f Feature) assign(ctx context.Context, c dispatch.Call, args assignArgs) (chat.Reply, error) {
	return f.carryOut(ctx, c, order{Problems: args.Problems, Deadline: args.Deadline})
}

func (f Feature) carryOut(ctx context.Context, c dispatch.Call, o order) (reply chat.Reply, err error) {
	if utf8.RuneCountInString(o.Problems)+utf8.RuneCountInString(o.Deadline) > study.MaxTaskText {
		return reply, dispatch.Refuse(solver.Say("assign.too_long").Num("limit", study.MaxTaskText))
	}
	o = o.withTypedVerb()
	c = c.As(o.target())
	space, err := f.Store.Space(ctx, c.Space)
	if err != nil {
		return reply, fmt.Errorf("reading the time zone: %w", err)
	}
	if o.typed() != "" && o.Verb != cancel {
		if err := c.CheckCanPost(ctx); err != nil {
			return reply, err
		}
	}
	if o.typed() != "" && space.TimeZone == "" {
		return askZone(ctx, c, o), nil
	}
	a := assigning{order: o, group: f.Groups.Here(ctx, c.Origin), calendar: space.Calendar(), now: f.Now()}
	if o.Verb != "" {
		a.group = f.Groups.Nearest(ctx, c.Origin)
	}
	if a.assignments, err = f.Store.Assignments(ctx, a.group); err != nil {
		return reply, fmt.Errorf("reading the assignments: %w", err)
	}
	switch {
	case o.Verb != "":
		reply, err = f.amend(ctx, c, a)
	case o.typed() == "":
		reply, err = listAssignments(ctx, c.For(ctx, false), a)
	default:
		reply, err = f.newAssignment(ctx, c, a)
	}
	if errors.Is(err, store.ErrStale) {
		return reply, dispatch.Refuse(solver.Say("assign.stale"))
	}
	return reply, err
}

func (a assigning) plan(due time.Time, lang chat.Lang) store.Plan {
	return store.Plan{Remind: a.calendar.Reminder(a.now, due), Lang: lang}
}

func (f Feature) newAssignment(ctx context.Context, c dispatch.Call, a assigning) (reply chat.Reply, err error) {
	tasks, read, err := f.readOrder(ctx, c, a)
	due := read.Due
	open := study.Open(a.assignments, a.now)
	isSame := func(other study.Assignment) bool { return other.Due.Equal(due) && slices.Equal(other.Tasks, tasks) }
	switch {
	case err != nil:
		return reply, err
	case len(tasks) == 0:
		return reply, c.Mendable(solver.Say("assign.no_problems"))
	case due.IsZero():
		return reply, c.Incomplete()
	case slices.ContainsFunc(open, isSame):
		return reply, dispatch.Refuse(solver.Say("assign.same"))
	case len(open) >= study.MaxOpen:
		return reply, dispatch.Refuse(solver.Say("assign.too_many_open").Num("limit", study.MaxOpen))
	}
	last := 0
	if len(a.assignments) > 0 {
		last = a.assignments[len(a.assignments)-1].Number
	}
	made := study.Assignment{Tasks: tasks, Given: a.now, Due: due}
	if made.Number, err = f.Store.Assign(ctx, a.group, made, last, a.plan(due, c.Lang)); err != nil {
		return reply, fmt.Errorf("keeping an assignment: %w", err)
	}
	roster, err := f.Store.Members(ctx, a.group)
	if err != nil {
		return reply, fmt.Errorf("reading the roster: %w", err)
	}
	reminded := solver.Say("assign.roster").Count(len(roster))
	if len(roster) == 0 {
		reminded = solver.Say("assign.no_roster")
	}
	return assignmentPost(ctx, c, a.calendar, made, read, solver.Say("assign.new"), reminded), nil
}

// listAssignments is an organiser's private overview.
func listAssignments(ctx context.Context, c dispatch.Call, a assigning) (chat.Reply, error) {
	open := study.Open(a.assignments, a.now)
	if len(open) == 0 {
		return chat.Reply{}, c.Incomplete()
	}
	var blocks []chat.Block
	for _, assignment := range open {
		blocks = append(blocks, a.line(c, assignment))
		blocks = chat.WithButtons(blocks, extendButtons(ctx, c, assignment, 1, 7))
	}
	blocks = append(blocks, c.Paragraph(solver.Say("assign.amend_how").Num("number", open[0].Number)))
	blocks = chat.WithButtons(blocks, c.Button(ctx, solver.Say("assign.button.new"), c.Target().InForm()))
	return chat.Reply{Blocks: blocks, Private: true}, nil
}
