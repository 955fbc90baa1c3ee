package fines

import (
	"context"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study/fine"
	"moobot/solver"
)

// share is what a change comes to for one member.
type share struct {
	user  chat.UserID
	total fine.Total
}

func sharesOf(change fine.Change) (shares []share) {
	for _, part := range change.Parts {
		if len(shares) == 0 || shares[len(shares)-1].user != part.User {
			shares = append(shares, share{user: part.User})
		}
		last := &shares[len(shares)-1]
		last.total = last.total.Plus(part.Amount)
	}
	return shares
}

func (s standing) spellChange(change fine.Change) solver.Text {
	const most = 8
	shares := sharesOf(change)
	var list []solver.Text
	for _, share := range shares[:min(len(shares), most)] {
		name := solver.Say("fines.forgotten")
		if share.user != "" {
			name = solver.Literal(s.account(share.user).Name)
		}
		list = append(list, solver.Say("fines.change.share").Nest("name", name).Nest("amount", share.total.Spell()))
	}
	if len(shares) > most {
		list = append(list, solver.Say("fines.change.more").Count(len(shares)-most))
	}
	said := solver.Say("fines.change.paid")
	if change.Kind == fine.Waived {
		said = solver.Say("fines.change.waived")
	}
	said = said.Nest("shares", fine.List(list...))
	if change.Note != "" {
		said = solver.Say("fines.change.noted").Nest("change", said).With("note", change.Note)
	}
	return said
}

// event is a line of the history.
type event struct {
	at   time.Time
	by   chat.UserID
	what solver.Text
}

// history lists all that was entered, the newest first. Any users narrow it to what concerns them.
func (f Feature) history(ctx context.Context, c dispatch.Call, s standing, users []chat.UserID) chat.Reply {
	var events []event
	for _, setting := range s.Settings {
		events = append(events, event{setting.At, setting.By, solver.Say("fines.history.rate").Nest("rate", setting.Spell())})
	}
	for _, change := range s.Changes {
		if users != nil {
			change.Parts = slices.DeleteFunc(slices.Clone(change.Parts), func(p fine.Part) bool { return !slices.Contains(users, p.User) })
		}
		if len(change.Parts) == 0 {
			continue
		}
		events = append(events, event{change.At, change.By, solver.Say("fines.history.change").Num("number", change.Number).Nest("change", s.spellChange(change))})
		if change.IsUndone() {
			events = append(events, event{change.UndoneAt, change.UndoneBy, solver.Say("fines.history.undone").Num("number", change.Number)})
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return a.at.Compare(b.at) })
	slices.Reverse(events)
	shown, pages := pageOf(ctx, c, events)
	lines := []solver.Text{solver.Say("fines.history.title")}
	for _, e := range shown {
		by := solver.Say("fines.forgotten")
		if e.by != "" {
			by = solver.Literal(f.Groups.KnownName(ctx, s.group.Space, e.by))
		}
		lines = append(lines, solver.Say("fines.history.line").Nest("time", s.Calendar.Spell(e.at, s.now)).Nest("name", by).Nest("what", e.what))
	}
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, pages), Replace: c.TurnsPage()}
}
