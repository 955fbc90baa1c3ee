package deadline

import (
	"slices"
	"strings"
	"time"

	"moobot/internal/study"
)

// writtenDate is the ways to take a date's numbers, the usual one first.
type writtenDate []civil

// civil is a date as it is written. Its year may be 0 for none, or have two digits.
type civil struct {
	year  int
	month time.Month
	day   int
}

// lastDay stands for the last day of any month, and nextYear for the year after today's.
const lastDay, nextYear = -1, -1

const (
	monthName = `[a-z]{3,9}`
	ordinal   = `(\d\d?)(?:st|nd|rd|th)?`
	andYear   = `(?:,? (20\d\d))?`
)

// written takes a month by its number, or by the start of its name.
func written(year, month, day string) civil {
	c := civil{number(year), time.Month(number(month)), number(day)}
	for named := time.January; named <= time.December; named++ {
		if strings.HasPrefix(strings.ToLower(named.String()), month) {
			c.month = named
		}
	}
	if day == "" {
		c.day = lastDay
	}
	return c
}

var dateRules = []rule{
	on(`(\d{4}) ?[-/.] ?(\d\d?) ?[-/.] ?(\d\d?)일?`, func(p *phrase, m []string) bool { return p.setDate(written(m[1], m[2], m[3])) }),
	on(`(?:(\d\d|\d{4}) ?년 ?)?(\d\d?) ?월 ?(?:(\d\d?)(?: ?일)?|말일?)`, func(p *phrase, m []string) bool {
		return p.setDate(written(m[1], m[2], m[3]))
	}),
	on(`내년 ?(\d\d?) ?월 ?(?:(\d\d?)(?: ?일)?|말일?)`, func(p *phrase, m []string) bool {
		date := written("", m[1], m[2])
		date.year = nextYear
		return p.setDate(date)
	}),
	on(`(`+monthName+`)\.? ?`+ordinal+andYear, func(p *phrase, m []string) bool { return p.setDate(written(m[3], m[1], m[2])) }),
	on(ordinal+`(?: of | |-)?(`+monthName+`)`+andYear, func(p *phrase, m []string) bool { return p.setDate(written(m[3], m[2], m[1])) }),
	on(`end of (`+monthName+`)`+andYear, func(p *phrase, m []string) bool { return p.setDate(written(m[2], m[1], "")) }),

	// With no year the month comes first, if it can be one. After 오후, 11.30 is a time.
	on(`(\d\d?) ?([-/.]) ?(\d\d?)일?`, func(p *phrase, m []string) bool {
		if m[2] == "." && p.hasTime() && !p.time.given {
			return false
		}
		return p.setDate(written("", m[1], m[3])) || m[2] == "/" && p.setDate(written("", m[3], m[1]))
	}),
	on(`(\d\d?)[-/](\d\d?)[-/](\d\d|\d{4})`, func(p *phrase, m []string) bool {
		return p.setDate(written(m[3], m[1], m[2]), written(m[3], m[2], m[1]), written(m[1], m[2], m[3]))
	}),
	on(`(\d\d?)\. ?(\d\d?)\.(?: ?(\d\d?|\d{4}))`, func(p *phrase, m []string) bool {
		return p.setDate(written(m[1], m[2], m[3]), written(m[3], m[2], m[1]), written(m[3], m[1], m[2]))
	}),
}

// setDate keeps the ways that are a date in some year.
func (p *phrase) setDate(ways ...civil) bool {
	const leapYear, firstShortYear = 2028, 20
	ways = slices.DeleteFunc(ways, func(c civil) bool {
		return civil{leapYear, c.month, c.day}.real() == nil || c.year > 0 && c.year < firstShortYear
	})
	return len(ways) > 0 && p.date.set(ways)
}

// real returns the date alone, or nothing if there is no such day.
func (c civil) real() []study.Date {
	last := study.DateOf(c.year, c.month+1, 0)
	date := study.DateOf(c.year, c.month, c.day)
	switch {
	case c.month < time.January || c.month > time.December || c.day == 0 || date > last:
		return nil
	case c.day == lastDay:
		return []study.Date{last}
	}
	return []study.Date{date}
}

// near returns the date, as real does, with what its year leaves out taken from today.
func (c civil) near(today study.Date) []study.Date {
	year, _, _ := today.Civil()
	if c.year == nextYear {
		c.year = year + 1
	}
	if c.year >= 100 {
		return c.real()
	}
	if c.year > 0 {
		c.year += year / 100 * 100
		if c.year < year-1 || c.year > year+1 { // it is a day, as the 31 of 31.01.27 is
			return nil
		}
		return c.real()
	}
	// A date that has only just passed is a slip, and does not mean next year.
	for c.year = year - 1; c.year <= year+1; c.year++ {
		if date := c.real(); date != nil && date[0] > today-60 {
			return date
		}
	}
	return nil
}

// readings returns the usual reading, and then each other one that is a likelier
// deadline: one that is still ahead, where the usual one is later or has passed.
func (w writtenDate) readings(today study.Date) (dates []study.Date) {
	for _, way := range w {
		for _, date := range way.near(today) {
			if dates == nil || date >= today && (date < dates[0] || dates[0] < today) && !slices.Contains(dates, date) {
				dates = append(dates, date)
			}
		}
	}
	return dates
}
