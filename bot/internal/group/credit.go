package group

import (
	"context"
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
	if study.AnyHas(study.Open(assignments, sent), w.Problem) {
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

// SharingNote tells a member who can see the code that they send.
func (d Directory) SharingNote(ctx context.Context, g study.Group, user chat.UserID) solver.Text {
	person, _ := d.Store.Person(ctx, g.Space, user) // if in doubt, they are warned
	if person.HidesCode {
		return solver.Say("solutions.hidden")
	}
	return solver.Say("solutions.shared")
}
