package deadline

import (
	"time"

	"moobot/internal/study"
)

// phrase is what a text says, part by part, before any of it is placed on a calendar.
type phrase struct {
	// text is the whole of it, and previous the words that were scanned last.
	text, previous string

	date       part[writtenDate]
	daysAhead  part[int]
	length     part[length]
	weeksAhead part[int]
	// weekday counts from Monday.
	weekday     part[int]
	weekend     bool
	monthsAhead part[int]
	dayOfMonth  part[int]

	time     part[writtenTime]
	meridiem part[period]
	period   part[period]
	endOfDay bool
	// stray is a bare number that nothing has shown to be an hour.
	stray string

	// zones are the meanings of the one that is named.
	zones   part[[]*time.Location]
	instant part[time.Time]

	before, starts, repeats bool

	// These are for a repeat alone.
	days               study.Weekdays
	daily, fortnightly bool
}

// part is something that a text may say once.
type part[T any] struct {
	value T
	given bool
}

// set reports whether the part was still free.
func (p *part[T]) set(value T) bool {
	if p.given {
		return false
	}
	*p = part[T]{value, true}
	return true
}

func (p phrase) hasDay() bool {
	return p.date.given || p.daysAhead.given || p.length.given || p.hasWeek() || p.weekday.given || p.hasMonth()
}

func (p phrase) hasWeek() bool  { return p.weeksAhead.given || p.weekend }
func (p phrase) hasMonth() bool { return p.monthsAhead.given || p.dayOfMonth.given }
func (p phrase) hasTime() bool  { return p.time.given || p.meridiem.given || p.period.given }

// isCoherent reports whether the parts say something, and name the day in one way only.
// A weekday may stand beside a date, and is checked against it later.
func (p phrase) isCoherent() bool {
	l := p.length.value
	ways := count(p.date.given, p.daysAhead.given, p.length.given, p.hasWeek(), p.hasMonth())
	switch {
	case p.instant.given:
		return !p.hasDay() && !p.hasTime() && !p.zones.given
	case p.weekend && p.weekday.given && p.weekday.value < saturday:
		return false
	case !p.length.given:
		return ways <= 1 && (p.hasDay() || p.hasTime() || p.endOfDay)
	case p.before && !p.hasTime():
		return false
	case l.isExact():
		return ways == 1 && !p.weekday.given && !p.hasTime() && !p.endOfDay
	case p.dayOfMonth.given: // 2달 뒤 5일
		return ways == 2 && l.days == 0 && !p.monthsAhead.given
	case p.weekday.given: // 2주 뒤 일요일
		return ways == 1 && l.smallest == weeks && l.months == 0
	}
	return ways == 1
}

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// length is a length of time. Its parts are kept apart, since months and days vary.
type length struct {
	months, days int
	exact        time.Duration
	smallest     unit
}

type unit int

const (
	months unit = iota
	weeks
	days
	hours
	minutes
)

// isExact reports whether a length ends at a time of day, rather than on a day.
func (l length) isExact() bool { return l.smallest >= hours }

func (l length) after(start time.Time) time.Time {
	from := study.DateOf(start.Date())
	return start.AddDate(0, 0, int(l.afterDate(from)-from)).Add(l.exact)
}

// afterDate stops at a short month's end: a month after 31 January is in February.
func (l length) afterDate(start study.Date) study.Date {
	year, month, day := start.Civil()
	month += time.Month(l.months)
	return min(study.DateOf(year, month, day), study.DateOf(year, month+1, 0)) + study.Date(l.days)
}

// addLength takes the larger units first, so that in "2d 1w" the 2d stays a label.
func (p *phrase) addLength(n int, u unit) bool {
	l := &p.length.value
	if p.length.given && u <= l.smallest {
		return false
	}
	p.length.given = true
	l.smallest = u
	switch u {
	case months:
		l.months = n
	case weeks:
		l.days = 7 * n
	case days:
		l.days += n
	case hours:
		l.exact = time.Duration(n) * time.Hour
	case minutes:
		l.exact += time.Duration(n) * time.Minute
	}
	return true
}
