package deadline

import (
	"slices"
	"strings"

	"moobot/internal/study"
)

const (
	saturday = 5
	sunday   = 6

	weekdayName = `mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:r|rs|rsday)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?|[월화수목금토일](?:요일날?|욜)?`
)

var weekdays = strings.Fields("mon tue wed thu fri sat sun 월 화 수 목 금 토 일")

// weekdayOf goes by a name's first three bytes, which are three letters or one syllable.
func weekdayOf(name string) int { return slices.Index(weekdays, name[:3]) % 7 }

func ahead(pattern string, n int, field func(*phrase) *part[int]) rule {
	return on(pattern, func(p *phrase, _ []string) bool { return field(p).set(n) })
}

func inDays(p *phrase) *part[int]   { return &p.daysAhead }
func inWeeks(p *phrase) *part[int]  { return &p.weeksAhead }
func inMonths(p *phrase) *part[int] { return &p.monthsAhead }

// dayRules read the days that count from today.
var dayRules = []rule{
	ahead(`today|오늘|금일`, 0, inDays),
	ahead(`tomm?orr?ow|tmrw?|tmw|내일|낼|명일`, 1, inDays),
	ahead(`day after (?:tomm?orr?ow|tmrw?)|(?:내일 ?|낼 ?)?모레`, 2, inDays),
	ahead(`글피`, 3, inDays),
	on(`toni(?:ght|te)`, func(p *phrase, _ []string) bool { return p.daysAhead.set(0) && p.setPeriod(&p.period, night) }),
	on(`this (morning|afternoon|evening)`, func(p *phrase, m []string) bool {
		named := map[string]period{"morning": morning, "afternoon": afternoon, "evening": evening}
		return p.daysAhead.set(0) && p.setPeriod(&p.period, named[m[1]])
	}),

	ahead(`(?:this )?week|eow|(?:이번|요번) ?주|금주`, 0, inWeeks),
	ahead(`next week|(?:다음|담) ?주|차주`, 1, inWeeks),
	ahead(`week after next|(?:다다음|다담) ?주`, 2, inWeeks),
	flag(`(?:this )?weekend|(?:이번 ?|금)?주 ?말`, func(p *phrase) *bool { return &p.weekend }),
	on(`next weekend|(?:다음|담|차) ?주 ?말`, func(p *phrase, _ []string) bool {
		p.weekend = true
		return p.weeksAhead.set(1)
	}),
	on(`(?:(?:this|this coming|coming|이번|오는|돌아오는) ?)?(`+weekdayName+`)`, func(p *phrase, m []string) bool {
		return p.weekday.set(weekdayOf(m[1]))
	}),
	on(`(?:next|다음|담|(다다음)) ?(`+weekdayName+`)`, func(p *phrase, m []string) bool {
		return p.weeksAhead.set(1+count(m[1] != "")) && p.weekday.set(weekdayOf(m[2]))
	}),

	ahead(`(?:this )?month|eom|이번? ?달|금월`, 0, inMonths),
	ahead(`next month|(?:다음|담) ?달|익월`, 1, inMonths),
	ahead(`다다음 ?달`, 2, inMonths),
	on(`last day|월 ?말|말일|마지막 ?날`, func(p *phrase, _ []string) bool { return p.dayOfMonth.set(lastDay) }),
	on(`말`, func(p *phrase, _ []string) bool { return p.monthsAhead.given && p.dayOfMonth.set(lastDay) }),
	on(`(\d\d?)(?: ?일|st|nd|rd|th)`, func(p *phrase, m []string) bool {
		day := number(m[1])
		return day >= 1 && day <= 31 && p.dayOfMonth.set(day)
	}),
}

// dates returns what a phrase can mean, of which the first that is still ahead is meant.
func (p phrase) dates(today study.Date) []study.Date {
	monday := today.Monday()
	weekday := study.Date(sunday)
	if p.weekday.given {
		weekday = study.Date(p.weekday.value)
	}
	switch {
	case p.date.given:
		readings := p.date.value.readings(today)
		onWeekday := func(date study.Date) bool { return p.weekday.given && date == date.Monday()+weekday }
		if i := slices.IndexFunc(readings, onWeekday); i > 0 {
			readings = readings[i:]
		}
		return readings[:min(len(readings), 1)]
	case p.daysAhead.given:
		return []study.Date{today + study.Date(p.daysAhead.value)}
	case p.hasMonth():
		return p.datesInMonth(today)
	case p.length.given && p.weekday.given:
		return []study.Date{p.length.value.afterDate(monday) + weekday}
	case p.length.given:
		return []study.Date{p.length.value.afterDate(today)}
	case p.hasWeek():
		return []study.Date{monday + study.Date(7*p.weeksAhead.value) + weekday}
	case p.weekday.given:
		return []study.Date{monday + weekday, monday + weekday + 7}
	}
	return []study.Date{today, today + 1, today + 2}
}

func (p phrase) datesInMonth(today study.Date) []study.Date {
	day := lastDay
	if p.dayOfMonth.given {
		day = p.dayOfMonth.value
	}
	inMonth := func(ahead int) []study.Date {
		year, month, _ := length{months: ahead}.afterDate(today).Civil()
		return civil{year, month, day}.real()
	}
	if p.monthsAhead.given || p.length.given {
		return inMonth(p.monthsAhead.value + p.length.value.months)
	}
	return slices.Concat(inMonth(0), inMonth(1), inMonth(2))
}

// nearestWeekday returns the date within three days of another that falls on a weekday.
func nearestWeekday(date study.Date, weekday int) study.Date {
	return date + (date.Monday()+study.Date(weekday)-date+10)%7 - 3
}
