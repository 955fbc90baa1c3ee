package study

import "time"

// Weekdays is a set of them, with Monday in the lowest bit.
type Weekdays uint8

// The usual sets.
const (
	Workdays Weekdays = 1<<5 - 1
	EveryDay Weekdays = 1<<7 - 1
)

// Has reports whether a date falls on one of the weekdays.
func (w Weekdays) Has(date Date) bool { return w&(1<<(date-date.Monday())) != 0 }

// EndOfDay stands for whatever time the calendar's day ends at.
const EndOfDay Clock = -1

// Repeat says when the rounds of a plan are due. The zero value is for one that does not repeat.
// It counts in dates and times on the clock, so daylight saving moves nothing.
type Repeat struct {
	Days Weekdays
	// Fortnightly leaves every other week out.
	Fortnightly bool
	Clock       Clock
	// Lead is how long before its deadline a round starts, on the clock. With none, it starts as the last one ends.
	Lead Clock
	// Zone is nil for the calendar's.
	Zone *time.Location
	// Last is the last date on which a round may be due, or 0.
	Last Date
}

// Weekly returns the repeat whose first round is due at an instant, and that round's date.
func Weekly(c Calendar, due time.Time) (Repeat, Date) {
	local := due.In(c.Zone)
	date := DateOf(local.Date())
	clock := Clock(local.Hour())*Hour + Clock(local.Minute())
	if due.Equal(c.End(c.Day(due))) {
		date = c.Day(due)
		clock = EndOfDay
	}
	return Repeat{Days: 1 << (date - date.Monday()), Clock: clock}, date
}

// IsZero reports whether there is no repeat.
func (r Repeat) IsZero() bool { return r.Days == 0 }

// In returns the calendar that the repeat follows.
func (r Repeat) In(c Calendar) Calendar {
	if r.Zone != nil {
		c.Zone = r.Zone
	}
	return c
}

// After returns the date of the round that follows the one on a date.
func (r Repeat) After(date Date) Date {
	next := date + 1
	for !r.Days.Has(next) {
		next++
	}
	if r.Fortnightly && next.Monday() != date.Monday() {
		next += 7
	}
	return next
}

// Due returns the deadline of the round on a date.
func (r Repeat) Due(c Calendar, date Date) time.Time {
	due := r.In(c).At(date, r.end(c))
	if r.Clock == EndOfDay || r.Clock == Midnight {
		return due.Add(-time.Second)
	}
	return due
}

// Start returns when the round on a date starts, given the first instant that it could.
func (r Repeat) Start(c Calendar, date Date, earliest time.Time) time.Time {
	if r.Lead == 0 {
		return earliest
	}
	return r.In(c).At(date, r.end(c)-r.Lead)
}

func (r Repeat) end(c Calendar) Clock {
	if r.Clock == EndOfDay {
		return Midnight + c.DayEnd
	}
	return r.Clock
}
