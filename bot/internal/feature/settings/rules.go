package settings

import (
	"context"
	"errors"

	"moobot/bot/internal/dispatch"
	"moobot/internal/study/fine"
	"moobot/internal/study/review"
	"moobot/solver"
)

func (f Feature) setFine(ctx context.Context, c dispatch.Call, value string) error {
	g := f.Groups.Nearest(ctx, c.Origin)
	present, err := f.Store.Fines().Rate(ctx, g)
	if err != nil {
		return err
	}
	rate, err := fine.ParseRate(value, present)
	if fault, ok := errors.AsType[*fine.Error](err); ok {
		return c.Mendable(fault.Text, solver.Say("fines.how_to_set"))
	}
	if rate == present {
		return nil
	}
	f.Groups.RememberName(ctx, c.Origin, c.User) // for the history
	return f.Store.Fines().SetRate(ctx, g, rate, c.User)
}

func (f Feature) setReview(ctx context.Context, c dispatch.Call, value string) error {
	rule, ok := review.ParseRule(value)
	if !ok {
		return dispatch.Refuse(solver.Say("review.how_to_set").Num("limit", review.MaxDays))
	}
	return f.Store.Reviews().SetRule(ctx, f.Groups.Nearest(ctx, c.Origin), rule)
}

// groupRules words the fines and the review of this channel's group, if it has any.
func (f Feature) groupRules(ctx context.Context, c dispatch.Call) (lines []solver.Text) {
	g := f.Groups.Nearest(ctx, c.Origin)
	if rate, _ := f.Store.Fines().Rate(ctx, g); rate.IsOn() { // the settings have just been read
		lines = append(lines, solver.Say("fines.setting").Nest("rate", rate.Spell()))
	}
	if rule, _ := f.Store.Reviews().Rule(ctx, g); rule.IsOn() {
		lines = append(lines, rule.Spell())
	}
	return lines
}
