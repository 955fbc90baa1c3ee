// Package fines serves /fines: who owes what and why, and what organisers have marked
// as paid or waived. It is a record, and moves no money.
package fines

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/internal/study/fine"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Now    func() time.Time
}

const (
	finesRoute  dispatch.Route[finesArgs]  = "fines"
	settleRoute dispatch.Route[settleArgs] = "fines.settle"
)

// finesArgs are read as one text, since people put a name before the action as often as after it.
type finesArgs struct {
	Action string `arg:"action"`
	People string `arg:"people"`
}

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: finesRoute.Serve(f.fines),
		Actions: []dispatch.Handler{settleRoute.Serve(f.settleShown)},
		Section: dispatch.Organise,
		Params: []dispatch.Param{
			{Name: "action", Kind: chat.WordParam, Help: solver.Say("fines.param.action")},
			{Name: "people", Kind: chat.LineParam, Help: solver.Say("fines.param.people")},
		},
		Rights: dispatch.InSpace,
	}}
}

// Posts declares what it adds to an assignment's summary.
func (f Feature) Posts() []schedule.Kind {
	return []schedule.Kind{{Name: store.Summary, Write: f.summary}}
}

// standing is how a group's fines stand at one time.
type standing struct {
	fine.Book
	group    study.Group
	ledger   study.Ledger
	accounts []fine.Account
	now      time.Time
}

// load returns no settings for a group that has never had a fine.
func (f Feature) load(ctx context.Context, g study.Group) (s standing, err error) {
	s = standing{group: g, now: f.Now()}
	if s.Book, err = f.Store.Fines().Book(ctx, g); err != nil {
		return s, fmt.Errorf("reading the fines: %w", err)
	}
	if s.Settings == nil {
		return s, nil
	}
	if s.ledger, err = f.Store.Ledger(ctx, g, ""); err != nil {
		return s, fmt.Errorf("reading the board: %w", err)
	}
	s.accounts = s.Accounts(s.ledger, s.now)
	return s, nil
}

// loadForCaller refuses if the caller's group has never had a fine.
func (f Feature) loadForCaller(ctx context.Context, c dispatch.Call) (standing, error) {
	if !c.Direct {
		if s, err := f.load(ctx, f.Groups.Nearest(ctx, c.Origin)); err != nil || s.Settings != nil {
			return s, err
		}
	}
	g, err := c.ChooseGroup(ctx)
	if err != nil {
		return standing{}, err
	}
	s, err := f.load(ctx, g)
	if err == nil && s.Settings == nil {
		err = dispatch.Refuse(solver.Say("fines.none_set"), solver.Say("fines.how_to_set"))
	}
	return s, err
}

func (s standing) account(user chat.UserID) fine.Account {
	if i := slices.IndexFunc(s.accounts, func(a fine.Account) bool { return a.User == user }); i >= 0 {
		return s.accounts[i]
	}
	return fine.Account{}
}

func (f Feature) fines(ctx context.Context, c dispatch.Call, args finesArgs) (chat.Reply, error) {
	s, err := f.loadForCaller(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.In(ctx, s.group)
	r, err := readRequest(args.Action+" "+args.People, s.ledger.Everyone())
	if err != nil {
		return chat.Reply{}, asRefusal(err)
	}
	switch r.action {
	case paid, waive:
		return f.settle(ctx, c, s, r)
	case undo:
		return f.undo(ctx, c, s, r.number)
	case history:
		return f.history(ctx, c, s, r.users), nil
	}
	if len(r.users) == 1 {
		return statement(ctx, c, s, s.account(r.users[0])), nil
	}
	return overview(ctx, c, s, r.users), nil
}

// asRefusal shows the caller what the rules of fines object to.
func asRefusal(err error) error {
	if fault, ok := errors.AsType[*fine.Error](err); ok {
		return dispatch.Refuse(fault.Text)
	}
	return err
}

func button(ctx context.Context, c dispatch.Call, label solver.Text, action action, people string) chat.Buttons {
	return c.Button(ctx, label, finesRoute.To(finesArgs{Action: string(action), People: people}))
}

func mention(user chat.UserID) string { return "<@" + string(user) + ">" }
