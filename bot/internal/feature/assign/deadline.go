package assign

import (
	"context"
	"errors"
	"slices"
	"time"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/solver"
)

const farthestDeadline = 400 * 24 * time.Hour

func (a assigning) deadlines() deadline.Reader {
	return deadline.Reader{Calendar: a.calendar, Now: a.now}
}

// readSchedule reads the order's deadline, with any start or repeat.
func (f Feature) readSchedule(ctx context.Context, c dispatch.Call, a assigning, from study.Origin) (deadline.Schedule, error) {
	when, err := a.deadlines().ReadSchedule(a.Deadline)
	if err := a.checkDeadline(ctx, c, when.Deadline, err); err != nil {
		return when, err
	}
	if source, _ := f.Giver.Source(from.Source); !source.Weekly || !when.Repeat.IsZero() {
		return when, nil
	}
	if weekly, err := a.deadlines().ReadSchedule("every " + a.Deadline); err == nil && weekly.Repeat.Days != study.EveryDay {
		return a.withWholeFirstWeek(weekly), nil
	}
	when.Repeat, when.Day = study.Weekly(a.calendar, when.Due)
	return when, nil
}

// withWholeFirstWeek passes over a first deadline that leaves no time for a week's work.
func (a assigning) withWholeFirstWeek(when deadline.Schedule) deadline.Schedule {
	const shortest = 3 * 24 * time.Hour
	if when.Start.IsZero() && when.Repeat.Last == 0 && when.Due.Sub(a.now) < shortest {
		when.Day = when.Repeat.After(when.Day)
		when.Due = when.Repeat.Due(a.calendar, when.Day)
	}
	return when
}

// checkDeadline takes what the order's deadline was read as, and refuses it or asks about it.
func (a assigning) checkDeadline(ctx context.Context, c dispatch.Call, read deadline.Deadline, err error) error {
	if question, ok := errors.AsType[*deadline.Question](err); ok {
		return a.askDeadline(ctx, c, question)
	}
	if unreadable, ok := errors.AsType[deadline.Unreadable](err); ok {
		return badDeadline(c, unreadable)
	}
	if doubt, ok := errors.AsType[deadline.Unclear](err); ok {
		return c.Mendable(doubts[deadline.Doubt(doubt)].With("found", solver.Clip(a.Deadline, 40)), solver.Say("assign.doubt.again"))
	}
	switch {
	case errors.Is(err, deadline.ErrBackwards):
		return c.Mendable(solver.Say("assign.backwards"))
	case errors.Is(err, deadline.ErrStart):
		return c.Mendable(solver.Say("assign.no_end").With("found", solver.Clip(a.Deadline, 40)))
	case errors.Is(err, deadline.ErrRepeat):
		return c.Mendable(solver.Say("assign.no_repeat").With("found", solver.Clip(a.Deadline, 40)))
	case err != nil:
		return err
	case !read.Due.After(a.now):
		return c.Mendable(solver.Say("assign.past").Nest("time", a.calendar.SpellInFull(read.Due)))
	case read.Due.Sub(a.now) > farthestDeadline:
		return c.Mendable(solver.Say("assign.far").Nest("time", a.calendar.SpellInFull(read.Due)))
	}
	return nil
}

func badDeadline(c dispatch.Call, words deadline.Unreadable) error {
	return c.Mendable(solver.Say("assign.bad_deadline").With("found", solver.Clip(string(words), 40)), solver.Say("assign.deadlines"))
}

var doubts = map[deadline.Doubt]solver.Text{
	deadline.WrongWeekday: solver.Say("assign.doubt.weekday"),
	deadline.DateOrder:    solver.Say("assign.doubt.order"),
	deadline.StartOrEnd:   solver.Say("assign.doubt.start_or_end"),
	deadline.WhichZone:    solver.Say("assign.doubt.zone"),
	deadline.WhoseToday:   solver.Say("assign.doubt.today"),
}

// askDeadline offers each reading that is still ahead.
func (a assigning) askDeadline(ctx context.Context, c dispatch.Call, question *deadline.Question) error {
	ahead := slices.DeleteFunc(slices.Clone(question.Choices), func(due time.Time) bool { return !due.After(a.now) })
	if len(ahead) == 0 {
		return a.checkDeadline(ctx, c, deadline.Deadline{Due: question.Choices[len(question.Choices)-1]}, nil)
	}
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		var buttons chat.Buttons
		for _, due := range ahead {
			buttons = append(buttons, c.Button(ctx, a.calendar.Spell(due, a.now), targetOf(dueAt(a.Order, due)))...)
		}
		doubt := doubts[question.Doubt].With("found", solver.Clip(a.Deadline, 40))
		which := solver.Say("assign.doubt.which").With("zone", a.calendar.ZoneName())
		return chat.WithButtons([]chat.Block{c.Lines(doubt, which)}, buttons, editButton(ctx, c))
	})
}

// dueAt returns the order with a deadline that reads the same whenever it is clicked.
func dueAt(o route.Order, due time.Time) route.Order {
	o.Deadline = deadline.Exactly(due)
	return o
}

// guessNote says what was chosen for a deadline that left it open, with a button for the other choice.
func guessNote(ctx context.Context, c dispatch.Call, calendar study.Calendar, a study.Assignment, read deadline.Deadline) []chat.Block {
	var note solver.Text
	switch read.Guess {
	case deadline.NoGuess:
		return nil
	case deadline.UsualHour:
		return c.Paragraphs(solver.Say("assign.guess.hour").With("clock", read.Clock.String()))
	case deadline.Morning:
		note = solver.Say("assign.guess.morning").With("clock", read.Clock.String())
	case deadline.Noon:
		note = solver.Say("assign.guess.noon")
	}
	if read.Later.IsZero() || a.Plan != 0 { // a button would move only one round
		return c.Paragraphs(note)
	}
	// The label has the day too: on a Sunday afternoon, 9:00 is next week's and 21:00 is today's.
	label := solver.Say("assign.guess.later").Nest("time", calendar.Spell(read.Later, a.Due))
	later := dueAt(assignment.Amending(route.Change, a), read.Later)
	return chat.WithButtons(c.Paragraphs(note), c.Button(ctx, label, targetOf(later)))
}
