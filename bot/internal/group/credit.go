package group

import (
	"context"
	"slices"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// Enrol puts someone who works on an open assignment on the roster, and so on the board.
// Their work counts whether or not that succeeds.
func (d Directory) Enrol(ctx context.Context, from chat.Origin, g study.Group, w study.Work, sent time.Time) {
	d.RememberName(ctx, from, w.User)
	// Opting out in a direct message holds for a group that was joined later, too.
	person, _ := d.Store.Person(ctx, from.Space, w.User)
	if person.HidesCode && g.Space != from.Space {
		_ = d.Store.SetHidesCode(ctx, g.Space, w.User, true) // if this fails, so does keeping the code
	}
	assignments, _ := d.Store.Assignments(ctx, g) // they can still join by the button
	if study.AnyCounts(study.Open(assignments, sent), w.Problem) {
		_ = d.Store.Enrol(ctx, g, w.User) // CreditNotes tells them of a full roster
	}
}

// CreditNotes name the group for work that was sent from outside it, and say if its
// roster has no room for the member.
func (d Directory) CreditNotes(ctx context.Context, from chat.ChannelID, g study.Group, user chat.UserID) (notes []solver.Text) {
	if isGroup, _ := d.Store.IsGroupFor(ctx, g, user); !isGroup {
		return nil
	}
	if g.Channel != from {
		notes = append(notes, solver.Say("group.counts_for").With("channel", string(g.Channel)))
	}
	roster, _ := d.Store.Members(ctx, g)
	if _, isOnIt := study.FindMember(roster, user); !isOnIt && len(roster) >= study.MaxMembers {
		notes = append(notes, solver.Say("members.full").Num("limit", study.MaxMembers))
	}
	return notes
}

// QuotaNotes tell a member who has just solved a problem how they stand with each open quota that it could count for.
func (d Directory) QuotaNotes(ctx context.Context, g study.Group, w study.Work) (notes []solver.Text) {
	assignments, _ := d.Store.Assignments(ctx, g) // the solve counts without a note
	quotas := slices.DeleteFunc(study.Open(assignments, d.Now()), func(a study.Assignment) bool {
		return a.Free == 0 && (a.Needed() == len(a.Tasks) || !a.Has(w.Problem))
	})
	if len(quotas) == 0 {
		return nil
	}
	ledger, err := d.Store.Ledger(ctx, g, w.User)
	if err != nil {
		return nil
	}
	me, _ := ledger.Member(w.User)
	for _, a := range quotas {
		if standing := ledger.Standings[w]; !a.Has(w.Problem) && standing.IsDone() && standing.DoneAt().Before(a.Given) {
			notes = append(notes, solver.Say("terms.repeated").Num("number", a.Number))
		}
		if t := ledger.Result(me, a, d.Now()).Problems(); t.Excused == 0 {
			notes = append(notes, solver.Say("terms.standing").Num("number", a.Number).Num("done", t.OnTime).Num("owed", t.Owed()))
		}
	}
	return notes
}

// SharingNote tells a member who can see the code that they send.
func (d Directory) SharingNote(ctx context.Context, g study.Group, user chat.UserID) solver.Text {
	person, _ := d.Store.Person(ctx, g.Space, user) // if in doubt, they are warned
	if person.HidesCode {
		return solver.Say("solutions.hidden")
	}
	return solver.Say("solutions.shared")
}
