package bot

import (
	"context"
	"fmt"
	"slices"
	"time"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// These word the scheduled posts. No blocks means that there is nothing to say any more.

// maxPings is what fits into one message on every platform.
const maxPings = 50

func (b *Bot) assignmentOf(ctx context.Context, o occasion) (study.Ledger, *study.Assignment, error) {
	ledger, err := b.store.Ledger(ctx, o.Group, "")
	if i := slices.IndexFunc(ledger.Assignments, func(a study.Assignment) bool { return a.Number == o.Number }); i >= 0 && err == nil {
		return ledger, &ledger.Assignments[i], nil
	}
	return ledger, nil, err
}

func (b *Bot) reminder(ctx context.Context, o occasion) ([]chat.Block, error) {
	ledger, a, err := b.assignmentOf(ctx, o)
	if a == nil || !a.IsOpen(b.now()) {
		return nil, err
	}
	behind := slices.DeleteFunc(ledger.Members, func(m study.Member) bool { return !ledger.Row(m, b.now(), *a).Owes() })
	if len(behind) == 0 {
		return nil, nil
	}
	pings := o.Paragraph(solver.Say("reminder.who"))
	for _, m := range behind[:min(len(behind), maxPings)] {
		pings = append(pings, chat.Plain(" "), chat.Span{Kind: chat.PingSpan, Text: string(m.User)})
	}
	if len(behind) > maxPings {
		pings = append(pings, o.Paragraph(solver.Say("reminder.more").Count(len(behind)-maxPings))...)
	}
	title := solver.Say("reminder.title").Num("number", a.Number).Nest("time", o.calendar.Spell(a.Due))
	return withButtons([]chat.Block{o.lines(title, solver.Literal(b.taskKey(o.call, *a))), pings}, b.taskButtons(ctx, o.call, a.Tasks)), nil
}

func (b *Bot) summary(ctx context.Context, o occasion) ([]chat.Block, error) {
	ledger, a, err := b.assignmentOf(ctx, o)
	if a == nil {
		return nil, err
	}
	// What was sent in time counts, so the summary waits for its verdict.
	if judging, err := b.store.IsJudging(ctx, o.Group, a.Due); err != nil {
		return nil, err
	} else if judging && b.now().Sub(o.Meant) < missedAfter/2 {
		return nil, store.ErrNotYet
	}
	if err := b.excusePaused(ctx, o.Group, ledger, *a); err != nil {
		return nil, err
	}
	slips, err := b.store.Slips(ctx, o.Group, *a)
	if err != nil {
		return nil, err
	}
	rows, finished, expected := ledger.Board(b.now(), *a), 0, 0
	for _, row := range rows {
		if owed := len(row.Cells) - row.Count(study.Excused); owed > 0 {
			if expected++; row.Count(study.Done) == owed {
				finished++
			}
		}
	}
	title := solver.Say("summary.title").Num("number", a.Number).Num("finished", finished).Num("members", expected)
	blocks := []chat.Block{o.lines(title, solver.Literal(b.taskKey(o.call, *a)))}
	if len(rows) > 0 {
		blocks = append(blocks, grid(o.call, rows, []study.Assignment{*a})...)
	}
	if len(slips) > 0 {
		blocks = append(blocks, o.Paragraph(solver.Say("summary.mistake").Count(slips[0].Members).
			Nest("problem", b.taskName(study.Task{Problem: slips[0].Problem})).Nest("mistake", solver.Say(slips[0].Mistake))))
	}
	buttons := b.button(ctx, o.call, solver.Say("summary.solutions"), "solutions")
	if o.missed {
		blocks = append(blocks, o.Paragraph(solver.Say("summary.missed").Nest("time", o.calendar.Spell(a.Due))))
		buttons = append(buttons, b.extendButtons(ctx, o.call, *a, 1, 3)...)
	}
	return withButtons(blocks, buttons), nil
}

// excusePaused writes down what a pause excuses, which must outlast the pause.
func (b *Bot) excusePaused(ctx context.Context, g study.Group, ledger study.Ledger, a study.Assignment) error {
	var entries []study.Entry
	for _, m := range ledger.Members {
		for _, task := range a.Tasks {
			if entry := (study.Entry{Work: study.Work{User: m.User, Problem: task.Problem}, Assignment: a.Number}); m.Paused && ledger.Marks[entry] == "" {
				entries, ledger.Marks[entry] = append(entries, entry), study.Excused
			}
		}
	}
	return b.store.Mark(ctx, g, entries, study.Excused)
}

func (b *Bot) timedTally(ctx context.Context, o occasion) ([]chat.Block, error) {
	quiz, err := b.store.Quiz(ctx, o.Group.Space, o.Quiz)
	if err != nil || o.Number > len(quiz) {
		return nil, err
	}
	blocks, err := b.closeQuestion(ctx, o.call, quiz, o.Number-1, true)
	if o.missed {
		return nil, err // its buttons now show the answer
	}
	return blocks, err
}

// dailyQuiz stays open for the rest of its day, and for at least an hour.
func (b *Bot) dailyQuiz(ctx context.Context, o occasion) ([]chat.Block, error) {
	if o.missed {
		return nil, nil
	}
	today := o.calendar.Day(o.Meant)
	quiz, err := b.makeQuiz(ctx, store.Question{
		Quiz: store.Digest(fmt.Sprint(o.Group, o.Meant.Unix()))[:12], Total: 1, Place: o.Group, Group: o.Group, Lang: o.call.Lang,
		Lasts: max(o.calendar.Start(today+1).Sub(o.Meant), time.Hour),
	}, nil)
	if err != nil {
		return nil, err
	}
	return b.quizBlocks(ctx, o.call, quiz[0], solver.Say("quiz.daily")), nil
}
