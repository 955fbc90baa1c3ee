package assignment

import (
	"context"
	"fmt"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Kinds declares what plans schedule.
func (g Giver) Kinds() []schedule.Kind {
	return []schedule.Kind{
		{Name: store.Round, Act: g.wake},
		{Name: store.Announcement, Write: g.announceRound},
		{Name: store.Turn, Write: g.askToPick},
		{Name: store.Lapse, Write: sayOfPlan(solver.Say("plan.lapsed"))},
		{Name: store.Exhausted, Write: sayOfPlan(solver.Say("plan.exhausted"))},
	}
}

func sayOfPlan(news solver.Text) func(context.Context, dispatch.Call, schedule.Occasion) ([]chat.Block, error) {
	return func(_ context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
		return c.Paragraphs(news.With("plan", study.Plan{Number: o.Number}.Label())), nil
	}
}

func (g Giver) announceRound(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	assignments, err := g.Store.Assignments(ctx, o.Group)
	if err != nil {
		return nil, fmt.Errorf("reading the assignments: %w", err)
	}
	a, found := study.Numbered(assignments, o.Number)
	if !found || !a.IsOpen(g.Now()) {
		return nil, nil
	}
	announcement, err := g.Announce(ctx, c.In(ctx, o.Group), o.Group, a)
	return announcement.Blocks(), err
}

func (g Giver) askToPick(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	p, found, err := g.plan(ctx, o.Group, o.Number)
	if !found || p.State != study.Asking {
		return nil, err
	}
	who := c.Paragraph(solver.Say("plan.turn.organiser"))
	if p.Next.Picker != "" {
		who = append(chat.Paragraph{{Kind: chat.PingSpan, Text: string(p.Next.Picker)}}, c.Paragraph(solver.Say("plan.turn.member"))...)
	}
	how := c.Paragraph(solver.Say("plan.turn.how").Nest("time", o.Calendar.Spell(p.Next.Due, g.Now())))
	return chat.WithButtons([]chat.Block{who, how}, PickButton(ctx, c, p)), nil
}
