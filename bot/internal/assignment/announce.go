package assignment

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// Announcement shows an assignment in full, with all that a member needs to start on it.
type Announcement struct {
	Heading, Introduction, Work, Notes, Buttons []chat.Block
}

// Blocks puts its parts together.
func (a Announcement) Blocks() []chat.Block {
	return slices.Concat(a.Heading, a.Introduction, a.Work, a.Notes, a.Buttons)
}

// Announce words a new assignment.
func (g Giver) Announce(ctx context.Context, c dispatch.Call, to study.Group, a study.Assignment) (Announcement, error) {
	calendar, err := g.Groups.Calendar(ctx, to.Space)
	if err != nil {
		return Announcement{}, err
	}
	roster, err := g.Store.Members(ctx, to)
	if err != nil {
		return Announcement{}, fmt.Errorf("reading the roster: %w", err)
	}
	announcement := Echo(ctx, c, calendar, a, solver.Say("assign.new"))
	if source, found := g.Source(a.Source); found && source.Introduce != nil {
		announcement.Introduction = source.Introduce(ctx, c, a)
	}
	var notes []solver.Text
	if a.Plan != 0 {
		p, goesOn, err := g.plan(ctx, to, a.Plan)
		if err != nil {
			return announcement, err
		}
		if goesOn {
			notes = append(notes, solver.Say("plan.repeats").Nest("repeat", RepeatWords(c, p.Repeat)))
		}
		if goesOn && p.Next.Picker != "" {
			notes = append(notes, solver.Say("plan.picks_next").With("name", g.Groups.KnownName(ctx, to.Space, p.Next.Picker)))
		}
	}
	switch {
	case a.Mock:
		notes = append(notes, solver.Say("terms.mock"))
	case len(roster) == 0:
		notes = append(notes, solver.Say("assign.no_roster"))
	default:
		notes = append(notes, solver.Say("assign.roster").Count(len(roster)))
	}
	announcement.Notes = []chat.Block{c.Lines(notes...)}
	return announcement, nil
}

// Echo words an assignment under a heading that has a place for its title.
func Echo(ctx context.Context, c dispatch.Call, calendar study.Calendar, a study.Assignment, heading solver.Text) Announcement {
	due := solver.Say("assign.due").Nest("time", calendar.SpellInFull(a.Due))
	work := WorkButtons(ctx, c, a)
	if !a.Mock {
		work = append(work, route.AssignmentCounterexampleButton(ctx, c, a)...)
	}
	return Announcement{
		Heading: []chat.Block{c.Lines(heading.Nest("assignment", Title(a)), due)},
		Work:    Work(c, a, a.Label),
		Buttons: chat.WithButtons(chat.WithButtons(nil, work), RosterButtons(ctx, c), BoardButton(ctx, c, a)),
	}
}

// Work says what is owed. label gives what stands before each task.
func Work(c dispatch.Call, a study.Assignment, label func(task int) string) (blocks []chat.Block) {
	if a.Needed() < len(a.Tasks) {
		blocks = c.Paragraphs(solver.Say("terms.any").Num("count", a.Needed()))
	}
	var list chat.Paragraph
	for i, task := range a.Tasks {
		statement := chat.Span{Kind: chat.LinkSpan, Text: c.Catalog.Link(task)}
		if statement.Text == "" {
			statement = chat.Span{Kind: chat.CommandSpan, Text: "problem " + c.Catalog.TypedName(task.Problem)}
		}
		list = append(list, chat.Plain("\n"), chat.Plain(label(i)+" "), chat.Bold(TaskName(c, task)), chat.Plain(" "), statement)
	}
	if list != nil {
		blocks = append(blocks, list[1:])
	}
	if a.Fresh && len(a.Tasks) > 0 {
		blocks = append(blocks, c.Paragraph(solver.Say("terms.fresh")))
	}
	if a.Free > 0 {
		blocks = append(blocks, c.Paragraph(solver.Say("terms.free").Count(a.Free)))
	}
	return blocks
}

// Warnings name the tasks that cannot be judged though they have tests, or have no statement.
func Warnings(ctx context.Context, c dispatch.Call, tasks []study.Task) []chat.Block {
	var notes []solver.Text
	var unstated []study.Task
	for _, task := range tasks {
		problem, err := c.Catalog.OfTask(task)
		if err != nil || problem.Tests == nil {
			continue
		}
		if fault, ok := errors.AsType[*catalog.Error](problem.Tests.Ready(ctx)); ok {
			notes = append(notes, fault.Text)
			if !fault.Unsupported {
				continue
			}
		}
		statement, _ := problem.Statement(ctx, c.Lang) // a broken one is as good as none
		if statement.IsMissing() {
			unstated = append(unstated, task)
		}
	}
	if unstated != nil {
		notes = append(notes, solver.Say("folder.unstated").With("problems", TaskNames(c, unstated)))
	}
	return c.Paragraphs(notes...)
}
