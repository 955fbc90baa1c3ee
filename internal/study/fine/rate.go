package fine

import (
	"time"

	"moobot/internal/chat"
	"moobot/solver"
)

// Per is what a fine or a cap is counted by. The values are stored, so they must stay.
type Per string

// A fine is per problem or assignment, and a cap per assignment, week or month.
const (
	PerProblem    Per = "problem"
	PerAssignment Per = "assignment"
	PerWeek       Per = "week"
	PerMonth      Per = "month"
)

// Rate is what a group charges. The zero rate is nothing.
type Rate struct {
	Unit Unit
	Per  Per
	// Missed is for work that was not done, Late for work that was done after its
	// deadline, and Review for a required review that was not done in time.
	Missed, Late, Review int64
	// Cap is the most that a member is charged for each CapPer, or 0 for no limit.
	Cap    int64
	CapPer Per
}

// IsOn reports whether anything is charged.
func (r Rate) IsOn() bool { return r.Missed > 0 || r.Late > 0 || r.Review > 0 }

// Setting is a rate, for the deadlines from when it was set until the next is.
type Setting struct {
	Rate
	// By is empty if they have been forgotten.
	By chat.UserID
	At time.Time
}

// price returns what a lapse costs before any cap.
func (r Rate) price(l Lapse) int64 {
	switch {
	case l.Review:
		return r.Review
	case r.Per == PerProblem:
		return int64(l.Missed)*r.Missed + int64(l.Late)*r.Late
	case l.Missed > 0:
		return r.Missed
	}
	return r.Late
}

var capWords = map[Per]solver.Text{
	PerAssignment: solver.Say("fines.rate.cap_assignment"),
	PerWeek:       solver.Say("fines.rate.cap_week"),
	PerMonth:      solver.Say("fines.rate.cap_month"),
}

// Spell words a rate in full.
func (r Rate) Spell() solver.Text {
	amount := func(value int64) solver.Text { return Amount{value, r.Unit}.Spell() }
	if !r.IsOn() {
		return solver.Say("fines.rate.off")
	}
	words := solver.Say("fines.rate.problem")
	if r.Per == PerAssignment {
		words = solver.Say("fines.rate.assignment")
	}
	parts := []solver.Text{words.Nest("amount", amount(r.Missed)), solver.Say("fines.rate.late").Nest("amount", amount(r.Late))}
	if r.Review != r.Missed {
		parts = append(parts, solver.Say("fines.rate.review").Nest("amount", amount(r.Review)))
	}
	if r.Cap > 0 {
		parts = append(parts, capWords[r.CapPer].Nest("amount", amount(r.Cap)))
	}
	return List(parts...)
}

// List puts commas between one or more texts.
func List(texts ...solver.Text) solver.Text {
	list := texts[0]
	for _, text := range texts[1:] {
		list = solver.Say("fines.list").Nest("first", list).Nest("next", text)
	}
	return list
}
