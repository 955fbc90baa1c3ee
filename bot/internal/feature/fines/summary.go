package fines

import (
	"context"
	"fmt"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/study/fine"
	"moobot/solver"
)

// summary adds to an assignment's what it has cost, without naming anyone.
func (f Feature) summary(ctx context.Context, c dispatch.Call, o schedule.Occasion) ([]chat.Block, error) {
	rate, err := f.Store.Fines().Rate(ctx, o.Group)
	if err != nil || !rate.IsOn() {
		return nil, err
	}
	// A summary that nobody so much as tried to post shows an outage, also where no uptime is noted.
	if o.Missed && o.Tries == 0 {
		if err := f.Store.Uptime().DownSince(ctx, o.Space.Platform(), o.Meant.Add(-time.Second)); err != nil {
			return nil, fmt.Errorf("noting an outage: %w", err)
		}
	}
	if o.Missed && o.Overtaken { // such a summary is not posted
		return nil, nil
	}
	s, err := f.load(ctx, o.Group)
	if err != nil {
		return nil, err
	}
	var amounts []fine.Amount
	for _, a := range s.accounts {
		for _, charge := range a.Charges {
			switch {
			case charge.Item != fine.Item{Assignment: o.Number}:
			case charge.Excused:
				return c.Paragraphs(solver.Say("fines.summary.down")), nil
			case charge.Value > 0:
				amounts = append(amounts, charge.Amount)
			}
		}
	}
	if amounts == nil {
		return nil, nil
	}
	said := solver.Say("fines.summary.total").Count(len(amounts)).Nest("amount", sum(amounts).Spell())
	return chat.WithButtons(c.Paragraphs(said), button(ctx, c, solver.Say("fines.button.fines"), "", "")), nil
}
