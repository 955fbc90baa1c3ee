package fine

import (
	"cmp"
	"slices"
	"time"

	"moobot/internal/chat"
	"moobot/internal/study"
)

// Outage is a time in which the bot could not be reached.
type Outage struct{ From, Until time.Time }

// excuses reports whether an outage may have caused a lapse: it covered the deadline, or
// what was left afterwards was shorter than both the outage and a day.
func (o Outage) excuses(l Lapse) bool {
	lost := min(o.Until.Sub(o.From), o.Until.Sub(l.Start), 24*time.Hour)
	return !o.From.After(l.Due) && !o.Until.Add(lost).Before(l.Due)
}

// Book is what a group's organisers have entered. Charges are not in it: they are worked
// out from the board each time, and so follow every correction.
type Book struct {
	// Settings and Changes are in the order in which they were made.
	Settings []Setting
	Changes  []Change
	Outages  []Outage
	Calendar study.Calendar
}

// Rate returns the present rate.
func (b Book) Rate() Rate {
	if len(b.Settings) == 0 {
		return Rate{}
	}
	return b.Settings[len(b.Settings)-1].Rate
}

func (b Book) rateAt(deadline time.Time) Rate {
	for _, s := range slices.Backward(b.Settings) {
		if !s.At.After(deadline) {
			return s.Rate
		}
	}
	return Rate{}
}

// unit takes amounts from before a group named any unit to be in the first that it did.
func (b Book) unit(stored Unit) Unit {
	for _, s := range b.Settings {
		stored = cmp.Or(stored, s.Unit)
	}
	return stored
}

// Charge is the fine for a lapse.
type Charge struct {
	Lapse
	Amount
	// Capped is set if the cap has lowered it, and Excused if an outage has made it nothing.
	Capped, Excused bool
	Paid, Waived    int64
}

// Owed returns what is left of a charge.
func (c Charge) Owed() int64 { return c.Value - c.Paid - c.Waived }

// Account is how a member stands.
type Account struct {
	study.Member
	// Charges are in the order of their deadlines.
	Charges []Charge
	// Credit is what they have paid beyond their charges, in each unit.
	Credit Total
}

// Total is a sum in each unit that a group has used. Most have used one. None of the sums is 0.
type Total []Amount

// Plus returns the total with an amount added.
func (t Total) Plus(a Amount) Total {
	t = slices.Clone(t)
	if i := slices.IndexFunc(t, func(sum Amount) bool { return sum.Unit == a.Unit }); i >= 0 {
		t[i].Value += a.Value
	} else {
		t = append(t, a)
	}
	return slices.DeleteFunc(t, func(sum Amount) bool { return sum.Value == 0 })
}

// Unpaid returns the charges of which something is left.
func (a Account) Unpaid() []Charge {
	return slices.DeleteFunc(slices.Clone(a.Charges), func(c Charge) bool { return c.Owed() == 0 })
}

// Owed returns what the member has yet to pay.
func (a Account) Owed() (total Total) {
	for _, c := range a.Charges {
		if c.Owed() > 0 {
			total = total.Plus(Amount{c.Owed(), c.Unit})
		}
	}
	return total
}

// Account charges a member for their lapses, and sets against that what was paid or waived.
func (b Book) Account(m study.Member, lapses []Lapse) Account {
	account := Account{Member: m, Charges: b.charges(lapses)}
	for _, part := range b.parts(m.User, Waived) { // what a correction leaves of a waiver is void
		if c := account.charge(part); c != nil {
			c.Waived += min(part.Value, c.Owed())
		}
	}
	for _, part := range b.parts(m.User, Paid) {
		if c := account.charge(part); c != nil {
			part.Value = c.pay(part.Value)
		}
		account.Credit = account.Credit.Plus(part.Amount)
	}
	credit := account.Credit
	account.Credit = nil
	for _, left := range credit {
		for i := range account.Charges {
			if c := &account.Charges[i]; c.Unit == left.Unit {
				left.Value = c.pay(left.Value)
			}
		}
		account.Credit = account.Credit.Plus(left)
	}
	return account
}

// pay takes what is owed from an amount, and returns the rest.
func (c *Charge) pay(value int64) (left int64) {
	taken := min(value, c.Owed())
	c.Paid += taken
	return value - taken
}

func (a Account) charge(part Part) *Charge {
	for i := range a.Charges {
		if c := &a.Charges[i]; c.Item == part.Item && c.Unit == part.Unit {
			return c
		}
	}
	return nil
}

// parts returns what stands of the changes of one kind to a member's account.
func (b Book) parts(user chat.UserID, kind Kind) (parts []Part) {
	for _, change := range b.Changes {
		if change.Kind != kind || change.IsUndone() {
			continue
		}
		for _, part := range change.Parts {
			if part.User == user {
				part.Unit = b.unit(part.Unit)
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// capStart returns when the week or the month of a cap began, for a deadline in it.
func (b Book) capStart(per Per, due time.Time) time.Time {
	day := b.Calendar.Day(due.Add(-time.Second)) // a deadline at midnight ends the day before
	if per == PerWeek {
		return b.Calendar.Start(day.Monday())
	}
	year, month, _ := day.Civil()
	return b.Calendar.Start(study.DateOf(year, month, 1))
}

// room returns what a cap leaves for a charge after the earlier ones.
func (b Book) room(rate Rate, c Charge, earlier []Charge) int64 {
	shares := func(other *Charge) bool { return other.Assignment == c.Assignment }
	if rate.CapPer != PerAssignment {
		start := b.capStart(rate.CapPer, c.Due)
		shares = func(other *Charge) bool { return other.Due.After(start) }
	}
	room := rate.Cap
	for i := range earlier {
		if other := &earlier[i]; other.Unit == c.Unit && shares(other) {
			room -= other.Value
		}
	}
	return max(room, 0)
}

func (b Book) charges(lapses []Lapse) []Charge {
	charges := make([]Charge, 0, len(lapses))
	lapses = slices.Clone(lapses)
	slices.SortStableFunc(lapses, func(a, b Lapse) int { return a.Due.Compare(b.Due) })
	for _, l := range lapses {
		rate := b.rateAt(l.Due)
		c := Charge{Lapse: l, Amount: Amount{rate.price(l), b.unit(rate.Unit)}}
		switch {
		case c.Value == 0:
			continue
		case slices.ContainsFunc(b.Outages, func(o Outage) bool { return o.excuses(l) }):
			c.Value = 0
			c.Excused = true
		case rate.Cap > 0:
			room := b.room(rate, c, charges)
			c.Capped = c.Value > room
			c.Value = min(c.Value, room)
		}
		charges = append(charges, c)
	}
	return charges
}
