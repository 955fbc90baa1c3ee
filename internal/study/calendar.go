// Package study holds the rules of a study group: its calendar, assignments, board
// and practice. It knows no chat and no database.
package study

import "time"

// Calendar is a space's days.
type Calendar struct {
	Zone *time.Location
	// DayEnd is the time on the clock at which one day gives way to the next.
	DayEnd Clock
}

// Clock is a time of day, in minutes from midnight.
type Clock int

// Midnight is the end of a day, and also its length.
const (
	Hour     Clock = 60
	Noon           = 12 * Hour
	Midnight       = 24 * Hour
)

func (c Clock) String() string { return time.Unix(int64(c)*60, 0).UTC().Format("15:04") }

// Date is a day, counted from 1 January 1970. It has no zone, so adding to it is
// not upset by daylight saving.
type Date int

// DateOf returns a date. As in [time.Date], a month or a day past its range carries over.
func DateOf(year int, month time.Month, dayOfMonth int) Date {
	return Date(time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC).Unix() / (int64(Midnight) * 60))
}

func (d Date) utc() time.Time { return time.Unix(int64(d)*int64(Midnight)*60, 0).UTC() }

func (d Date) String() string { return d.utc().Format(time.DateOnly) }

// Civil returns a date's year, month and day of the month.
func (d Date) Civil() (year int, month time.Month, dayOfMonth int) { return d.utc().Date() }

// Monday returns the first day of a date's week.
func (d Date) Monday() Date { return d - Date(d.utc().Weekday()+6)%7 }

// Day returns the day that an instant counts for. Before DayEnd that is still yesterday.
func (c Calendar) Day(at time.Time) Date {
	date := DateOf(at.In(c.Zone).Date())
	if at.Before(c.Start(date)) {
		return date - 1
	}
	return date
}

// At returns when the clocks show a time on a date. The time may run past midnight.
// One that daylight saving skips is taken as that long after the change.
func (c Calendar) At(date Date, clock Clock) time.Time {
	wall := date.utc().Add(time.Duration(clock) * time.Minute)
	at := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, c.Zone)
	if _, offset := at.Zone(); at.Unix()+int64(offset) < wall.Unix() {
		return time.Unix(wall.Unix()-int64(offset), 0).In(c.Zone)
	}
	return at
}

// Start returns a day's first instant.
func (c Calendar) Start(date Date) time.Time { return c.At(date, c.DayEnd) }

// End returns a day's last second.
func (c Calendar) End(date Date) time.Time { return c.Start(date + 1).Add(-time.Second) }

// Next returns the first time after an instant that the clocks show a time.
func (c Calendar) Next(clock Clock, after time.Time) time.Time {
	for date := DateOf(after.In(c.Zone).Date()); ; date++ {
		if at := c.At(date, clock); at.After(after) {
			return at
		}
	}
}
