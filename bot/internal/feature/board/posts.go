package board

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// maxPings is what fits into one message on every platform.
const maxPings = 50

// assignmentOf returns the assignment that a post is about, or nil if it has been cancelled.
func (f Feature) assignmentOf(ctx context.Context, o schedule.Occasion) (study.Ledger, *study.Assignment, error) {
	ledger, err := f.Store.Ledger(ctx, o.Group, "")
	if err != nil {
		return ledger, nil, fmt.Errorf("reading the board: %w", err)
	}
	if a, found := study.Numbered(ledger.Assignments, o.Number); found {
		return ledger, &a, nil
	}
	return ledger, nil, nil
}

func (f Feature) reminder(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	ledger, a, err := f.assignmentOf(ctx, o)
	if a == nil || !a.IsOpen(f.Now()) {
		return nil, err
	}
	behind := slices.DeleteFunc(slices.Clone(ledger.Members), func(m study.Member) bool { return ledger.Result(m, *a, f.Now()).Problems().Open == 0 })
	if len(behind) == 0 {
		return nil, nil
	}
	pings := c.Paragraph(solver.Say("reminder.who"))
	for _, m := range behind[:min(len(behind), maxPings)] {
		pings = append(pings, chat.Plain(" "), chat.Span{Kind: chat.PingSpan, Text: string(m.User)})
	}
	if len(behind) > maxPings {
		pings = append(pings, c.Paragraph(solver.Say("reminder.more").Count(len(behind)-maxPings))...)
	}
	title := solver.Say("reminder.title").Nest("assignment", assignment.Title(*a)).Nest("time", o.Calendar.Spell(a.Due, f.Now()))
	return chat.WithButtons([]chat.Block{c.Lines(title, assignment.Key(c, *a)), pings}, assignment.WorkButtons(ctx, c, *a)), nil
}

func (f Feature) summary(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	ledger, a, err := f.assignmentOf(ctx, o)
	if a == nil {
		return nil, err
	}
	// What was sent in time counts, so the summary waits for its verdict.
	judging, err := f.Store.IsJudging(ctx, o.Group, a.Due)
	if err != nil {
		return nil, fmt.Errorf("looking for late verdicts: %w", err)
	}
	if judging && f.Now().Sub(o.Meant) < schedule.MissedAfter/2 {
		return nil, store.ErrNotYet
	}
	if o.Missed && o.Overtaken {
		return nil, nil
	}
	mistakes, err := f.Store.CommonMistakes(ctx, o.Group, *a)
	if err != nil {
		return nil, fmt.Errorf("counting the mistakes: %w", err)
	}
	rows := ledger.Board(f.Now(), *a)
	blocks := []chat.Block{c.Lines(summaryTitle(*a, rows), assignment.Key(c, *a))}
	if len(rows) > 0 {
		table, err := f.gridOf(ctx, c, o.Group, rows, *a)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, table.Text(c.Printer)...)
	}
	if len(mistakes) > 0 {
		commonest := mistakes[0]
		line := solver.Say("summary.mistake").Count(commonest.Members).Nest("mistake", solver.Say(commonest.Mistake))
		blocks = append(blocks, c.Paragraph(line.Nest("problem", c.Catalog.Name(ledger.Task(commonest.Problem)))))
	}
	buttons := c.Button(ctx, solver.Say("summary.solutions"), route.Solutions.To(route.ProblemArgs{}))
	if o.Missed {
		blocks = append(blocks, c.Paragraph(solver.Say("summary.missed").Nest("time", o.Calendar.Spell(a.Due, f.Now()))))
		buttons = append(buttons, assignment.ExtendButtons(ctx, c, *a, 1, 3)...)
	}
	return chat.WithButtons(blocks, buttons), nil
}

func summaryTitle(a study.Assignment, rows []study.Row) solver.Text {
	finished, expected := 0, 0
	for _, row := range rows {
		status := row.Results[0].Problems().Status()
		if status != study.Excused {
			expected++
		}
		if status == study.Done {
			finished++
		}
	}
	return solver.Say("summary.title").Nest("assignment", assignment.Title(a)).Num("finished", finished).Num("members", expected)
}
