package fine

import (
	"cmp"
	"slices"
	"time"

	"moobot/internal/chat"
	"moobot/solver"
)

// Kind is a way to settle a fine. Kinds are stored and exported, so they must stay.
type Kind string

// The kinds.
const (
	Paid   Kind = "paid"
	Waived Kind = "waived"
)

// Change is one thing that an organiser has entered. It is never deleted, only undone.
// Whoever has been forgotten is in it as the empty user.
type Change struct {
	// Number counts a group's changes from 1.
	Number int
	Kind   Kind
	Parts  []Part
	Note   string

	By, UndoneBy chat.UserID
	At, UndoneAt time.Time
}

// IsUndone reports whether the change has been taken back.
func (c Change) IsUndone() bool { return !c.UndoneAt.IsZero() }

// Part is what a change does to one charge. A payment in advance is for the zero Item.
type Part struct {
	User chat.UserID
	Item
	Amount
}

// Settlement says how much of an account to settle. With no more than a kind, that is all that is owed.
type Settlement struct {
	Kind Kind
	// Assignment, if set, limits it to that one's charges.
	Assignment int
	// Amount, if set, goes to the oldest charges first. What is paid beyond them is credit.
	Amount Amount
}

// Settle returns the parts of a change to an account, which are none if nothing is owed.
// The error is an [*Error].
func (b Book) Settle(a Account, s Settlement) (parts []Part, err error) {
	a.Charges = slices.DeleteFunc(a.Unpaid(), func(c Charge) bool { return s.Assignment != 0 && c.Assignment != s.Assignment })
	if s.Amount.Value == 0 {
		for _, c := range a.Charges {
			parts = append(parts, Part{a.User, c.Item, Amount{c.Owed(), c.Unit}})
		}
		return parts, nil
	}
	left := s.Amount
	if left.Unit, err = b.unitOf(left, a.Owed()); err != nil {
		return nil, err
	}
	for _, c := range a.Charges {
		if taken := min(left.Value, c.Owed()); taken > 0 && c.Unit == left.Unit {
			parts = append(parts, Part{a.User, c.Item, Amount{taken, c.Unit}})
			left.Value -= taken
		}
	}
	switch {
	case left.Value == 0:
		return parts, nil
	case s.Kind == Waived:
		return nil, &Error{solver.Say("fines.error.waive_more").With("name", a.Name)}
	}
	return append(parts, Part{User: a.User, Amount: left}), nil
}

// unitOf returns the unit that a typed amount is in.
func (b Book) unitOf(typed Amount, owed Total) (Unit, error) {
	switch {
	case typed.Unit != "" && b.unit("") == "": // the group counts in bare numbers
		return "", nil
	case typed.Unit != "" && !slices.ContainsFunc(b.Settings, func(s Setting) bool { return s.Unit == typed.Unit }):
		return "", &Error{solver.Say("fines.error.other_unit").Nest("amount", typed.Spell())}
	case typed.Unit == "" && len(owed) > 1:
		return "", &Error{solver.Say("fines.error.which_unit").Nest("amount", owed.Spell())}
	case typed.Unit == "" && len(owed) == 1:
		return owed[0].Unit, nil
	}
	return cmp.Or(typed.Unit, b.Rate().Unit), nil
}

// Spell words a total.
func (t Total) Spell() solver.Text {
	if len(t) == 0 {
		return solver.Literal("0")
	}
	words := t[0].Spell()
	for _, sum := range t[1:] {
		words = solver.Say("fines.plus").Nest("first", words).Nest("next", sum.Spell())
	}
	return words
}
