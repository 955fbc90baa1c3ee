package fines

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/internal/study/fine"
	"moobot/solver"
)

// settleArgs settle all that a member owed when the button was made.
type settleArgs struct {
	Action string `arg:"do"`
	Member string `arg:"member"`
	// Owed is the mark of that sum.
	Owed string `arg:"owed"`
}

var errStale = dispatch.Refuse(solver.Say("fines.stale"))

// markOf differs once anything is charged or entered for a member, so that a button settles only what it was shown with.
func markOf(a fine.Account) string {
	var owed []fine.Part
	for _, charge := range a.Unpaid() {
		owed = append(owed, fine.Part{Item: charge.Item, Amount: fine.Amount{Value: charge.Owed(), Unit: charge.Unit}})
	}
	return store.Digest(fmt.Sprint(owed))[:8]
}

func settleButton(ctx context.Context, c dispatch.Call, label solver.Text, action action, a fine.Account) chat.Buttons {
	label = label.With("name", solver.Clip(a.Name, 20)).Nest("amount", a.Owed().Spell())
	return c.Button(ctx, label, settleRoute.To(settleArgs{Action: string(action), Member: string(a.User), Owed: markOf(a)}))
}

func (f Feature) settleShown(ctx context.Context, c dispatch.Call, args settleArgs) (chat.Reply, error) {
	s, err := f.loadForCaller(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	user := chat.UserID(args.Member)
	if markOf(s.account(user)) != args.Owed {
		return chat.Reply{}, errStale
	}
	return f.settle(ctx, c, s, request{action: action(args.Action), users: []chat.UserID{user}})
}

func (f Feature) settle(ctx context.Context, c dispatch.Call, s standing, r request) (chat.Reply, error) {
	if err := c.RequireOrganiser(ctx); err != nil {
		return chat.Reply{}, err
	}
	change := fine.Change{Number: len(s.Changes) + 1, Kind: fine.Paid, Note: r.note, By: c.User, At: s.now}
	if r.action == waive {
		change.Kind = fine.Waived
	}
	var unchanged []string
	for _, a := range s.accounts {
		_, isOnRoster := s.ledger.Member(a.User)
		isNamed := slices.Contains(r.users, a.User)
		if !isNamed && (!r.everyone || r.amount.Value != 0 && !isOnRoster) {
			continue
		}
		parts, err := s.Settle(a, fine.Settlement{Kind: change.Kind, Assignment: r.number, Amount: r.amount})
		if err != nil {
			return chat.Reply{}, asRefusal(err)
		}
		if parts == nil && isNamed {
			unchanged = append(unchanged, a.Name)
		}
		change.Parts = append(change.Parts, parts...)
	}
	if change.Parts == nil {
		return chat.Reply{}, dispatch.Refuse(solver.Say("fines.nothing_to_settle"))
	}
	f.Groups.RememberName(ctx, c.Origin, c.User) // for the history
	err := f.Store.Fines().Enter(ctx, s.group, change)
	if errors.Is(err, store.ErrStale) {
		return chat.Reply{}, errStale
	}
	if err != nil {
		return chat.Reply{}, fmt.Errorf("entering a change: %w", err)
	}
	s.Changes = append(s.Changes, change)
	lines := s.outcome(change)
	if unchanged != nil {
		lines = append(lines, solver.Say("fines.owed_nothing").With("names", locale.List(unchanged)))
	}
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)},
		button(ctx, c, solver.Say("fines.button.undo"), undo, strconv.Itoa(change.Number)),
		button(ctx, c, solver.Say("fines.button.fines"), "", ""))}, nil
}

func (f Feature) undo(ctx context.Context, c dispatch.Call, s standing, number int) (chat.Reply, error) {
	if err := c.RequireOrganiser(ctx); err != nil {
		return chat.Reply{}, err
	}
	if number > len(s.Changes) {
		return chat.Reply{}, dispatch.Refuse(solver.Say("fines.no_such_change").Num("number", number))
	}
	f.Groups.RememberName(ctx, c.Origin, c.User) // for the history
	undone, err := f.Store.Fines().Undo(ctx, s.group, number, c.User)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("undoing a change: %w", err)
	}
	if !undone {
		return chat.Reply{}, dispatch.Refuse(solver.Say("fines.undone_already").Num("number", number))
	}
	s.Changes[number-1].UndoneAt = s.now
	lines := s.outcome(s.Changes[number-1])
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, button(ctx, c, solver.Say("fines.button.fines"), "", ""))}, nil
}

// outcome words a change that the book has just got, and how it leaves those whom it concerns.
func (s standing) outcome(change fine.Change) []solver.Text {
	said := solver.Say("fines.entered")
	if change.IsUndone() {
		said = solver.Say("fines.undone")
	}
	lines := []solver.Text{said.Num("number", change.Number).Nest("change", s.spellChange(change))}
	s.accounts = s.Accounts(s.ledger, s.now)
	for _, share := range sharesOf(change) {
		if share.user != "" {
			lines = append(lines, s.balance(s.account(share.user)))
		}
	}
	return lines
}
