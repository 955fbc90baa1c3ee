package assignment

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/schedule"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// Save keeps a new or changed plan. If a round's time has come it gives that too, and
// returns it for the caller to announce.
func (g Giver) Save(ctx context.Context, c dispatch.Call, to study.Group, p study.Plan) (study.Plan, *study.Assignment, error) {
	plans, err := g.Store.Plans(ctx, to)
	switch {
	case err != nil:
		return p, nil, fmt.Errorf("reading the plans: %w", err)
	case p.Number != 0:
	case len(plans) >= study.MaxPlans:
		return p, nil, dispatch.Refuse(solver.Say("plan.too_many").Num("limit", study.MaxPlans))
	case slices.ContainsFunc(plans, p.IsSame):
		return p, nil, errSame
	}
	calendar, err := g.Groups.Calendar(ctx, to.Space)
	if err != nil {
		return p, nil, err
	}
	change, err := g.nextChange(ctx, c, to, calendar, p)
	if err != nil {
		return p, nil, err
	}
	change.Known = len(plans)
	if change.Post != store.Turn { // the caller says all else
		change.Post = ""
	}
	if change, err = g.Store.SavePlan(ctx, to, change); err != nil {
		return p, nil, saveError(err)
	}
	return change.Plan, change.Give, nil
}

// wake moves a plan on when its time has come.
func (g Giver) wake(ctx context.Context, c dispatch.Call, o schedule.Occasion) error {
	p, found, err := g.plan(ctx, o.Group, o.Number)
	if err != nil {
		return err
	}
	if !found || !p.Wakes().Equal(o.Meant) {
		return store.ErrStale
	}
	change, err := g.nextChange(ctx, c.In(ctx, o.Group), o.Group, o.Calendar, p)
	if errors.Is(err, errNothingLeft) {
		p.State = study.Stopped
		change = store.PlanChange{Plan: p, Post: store.Exhausted}
	} else if err != nil {
		return err
	}
	_, err = g.Store.SavePlan(ctx, o.Group, change)
	return err
}

// nextChange works out what a plan must do now, which may be nothing.
func (g Giver) nextChange(ctx context.Context, c dispatch.Call, to study.Group, calendar study.Calendar, p study.Plan) (store.PlanChange, error) {
	if p.State == study.Paused || p.State == study.Stopped {
		return store.PlanChange{Plan: p}, nil
	}
	roster, err := g.Store.Members(ctx, to)
	if err != nil {
		return store.PlanChange{}, fmt.Errorf("reading the roster: %w", err)
	}
	now := g.Now()
	wasAsking := p.State == study.Asking
	if wasAsking && !p.Next.IsOpen(now) {
		p = p.TurnPassed(roster)
	}
	p = p.CaughtUp(calendar, now)
	if p.NeedsPick() {
		p = p.WithPicker(roster)
	}
	switch {
	case p.State == study.Stopped && !wasAsking:
		return store.PlanChange{Plan: p, Post: store.Lapse}, nil
	case p.State == study.Stopped, now.Unix() < p.Next.Given.Unix(), p.NeedsPick() && p.State == study.Asking:
		return store.PlanChange{Plan: p}, nil
	case p.NeedsPick():
		p.State = study.Asking
		return store.PlanChange{Plan: p, Post: store.Turn}, nil
	}
	round, isLast, err := g.withTasks(ctx, c, to, p.Next)
	if err != nil {
		return store.PlanChange{}, err
	}
	if p.State == study.Asking && round.Free == 0 { // nobody could start before the pick
		round.Given = now
	}
	p = p.Advanced(calendar, roster)
	if isLast {
		p.State = study.Stopped
	}
	return store.PlanChange{Plan: p, Give: &round, Remind: g.Posts(calendar, round, p.Lang).Remind, Post: store.Announcement}, nil
}

func (g Giver) plan(ctx context.Context, of study.Group, number int) (study.Plan, bool, error) {
	plans, err := g.Store.Plans(ctx, of)
	if err != nil {
		return study.Plan{}, false, fmt.Errorf("reading the plans: %w", err)
	}
	i := slices.IndexFunc(plans, func(p study.Plan) bool { return p.Number == number })
	if i < 0 {
		return study.Plan{}, false, nil
	}
	return plans[i], true, nil
}
