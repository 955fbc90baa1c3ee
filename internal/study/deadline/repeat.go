package deadline

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"
	"time"

	"moobot/internal/study"
)

const (
	pluralWeekday = `(?:mon|tues|wednes|thurs|fri|satur|sun)days`
	repeatWords   = `\b(?:every(?:day)?|each|daily|(?:bi)?weekly|fortnightly|monthly|weekdays|` + pluralWeekday + `)\b|매[일주달월]|격주|평일|마다`
)

var (
	repeatWord = regexp.MustCompile(repeatWords)
	otherCycle = regexp.MustCompile(`monthly|(?:every|each) (?:other day|month|\w+ (?:days|weeks|months))|매[달월]|\d ?(?:일|주|달|개월) ?마다`)
)

func onDays(pattern string, days study.Weekdays) rule {
	return on(pattern, func(p *phrase, _ []string) bool {
		p.days |= days
		return true
	})
}

// repeatRules read a repeat, in which a day is never a date.
var repeatRules = slices.Concat(timeRules, zoneRules, []rule{
	flag(`(?:every|each) ?day|daily|매일|날마다`, func(p *phrase) *bool { return &p.daily }),
	flag(`every other(?: week)?|every (?:2|two) weeks|biweekly|fortnightly|격주|2 ?주 ?마다`, func(p *phrase) *bool { return &p.fortnightly }),
	onDays(`weekdays?|평일|주중`, study.Workdays),
	onDays(`weekends?|주말`, 1<<sunday),
	on(pluralWeekday+`|`+weekdayName, func(p *phrase, m []string) bool {
		p.days |= 1 << weekdayOf(m[0])
		return true
	}),
	filler(`(?:every|each)(?: week)?|weekly|매주|마다|반복|repeat(?:s|ing)?|and|[&/·]|from|by|on|at|@|until|due|까지|마감|에|으?로|[과와]`),
	courtesy,
})

var (
	lastMark   = regexp.MustCompile(`\b(?:until|till|through|for)\b|~`)
	koreanFrom = regexp.MustCompile(`^(.+?)(?:부터|시작),? (.+)$`)
	wordGap    = regexp.MustCompile(` `)
)

// repeatText is a repeat's words, parted from those that say when it begins and ends.
type repeatText struct{ cycle, first, last string }

// readRepeat tries the text whole, and then each way to take a beginning and an end off it.
func (r Reader) readRepeat(text string) (s Schedule, found bool, err error) {
	const mostWays = 24
	ways := []repeatText{{cycle: text}}
	for i := 0; i < len(ways) && i < mostWays; i++ { // ways grows
		way := ways[i]
		if from, to, ok := scanCycle(way.cycle); ok && way.hasReadableBounds() {
			s, err = r.placeRepeat(from, to, way)
			return s, true, err
		}
		ways = append(ways, way.parted()...)
	}
	if otherCycle.MatchString(text) {
		return s, repeatWord.FindStringIndex(text)[0] == 0, ErrRepeat
	}
	if _, err = scanWords(text, repeatRules); err == nil {
		err = Unreadable(text)
	}
	return s, true, err
}

// parted returns the ways to take one more bound off the cycle.
func (t repeatText) parted() (ways []repeatText) {
	add := func(cycle, first, last string) {
		if (first == "" || t.first == "") && (last == "" || t.last == "") && first+last != "" && repeatWord.MatchString(cycle) {
			ways = append(ways, repeatText{cycle, t.first + first, t.last + last})
		}
	}
	for _, pair := range halves(lastMark, t.cycle) {
		add(pair[0], "", pair[1])
	}
	for _, pair := range halves(startMark, t.cycle) {
		add(pair[0], pair[1], "")
	}
	if m := koreanFrom.FindStringSubmatch(t.cycle); m != nil {
		add(m[2], m[1], "")
	}
	if at := repeatWord.FindStringIndex(t.cycle)[0]; at > 0 {
		switch before := strings.TrimRight(t.cycle[:at], ", "); {
		case startMark.MatchString(before):
			add(t.cycle[at:], before, "")
		case strings.HasSuffix(before, "까지") || strings.HasSuffix(before, "동안"):
			add(t.cycle[at:], "", before)
		}
	}
	for _, pair := range slices.Backward(halves(wordGap, t.cycle)) {
		switch {
		case strings.HasSuffix(pair[1], "부터") || strings.HasSuffix(pair[1], "시작"):
			add(pair[0], pair[1], "")
		case strings.HasSuffix(pair[1], "까지") || strings.HasSuffix(pair[1], "동안"):
			add(pair[0], "", pair[1])
		}
	}
	return ways
}

func (t repeatText) hasReadableBounds() bool {
	_, firstOK := scanBound(t.first)
	_, lastOK := scanBound(t.last)
	lastOK = lastOK && !startMark.MatchString(t.last)
	return (t.first == "" || firstOK) && (t.last == "" || lastOK)
}

func scanBound(text string) (phrase, bool) {
	p, err := scanWords(strings.TrimSuffix(text, "동안"), rules)
	p.starts = false
	return p, err == nil && p.stray == "" && !p.repeats && p.hasDay() && p.isCoherent()
}

// scanCycle reads when each round ends, and when it starts if that is said.
func scanCycle(text string) (from *phrase, to phrase, ok bool) {
	for _, pair := range halves(endMark, text) {
		start, startErr := scanWords(pair[0], repeatRules)
		end, endErr := scanWords(pair[1], repeatRules)
		start, end = shareTime(start, end)
		if startErr != nil || endErr != nil || start.stray != "" || end.stray != "" {
			continue
		}
		end.daily = end.daily || start.daily
		end.fortnightly = end.fortnightly || start.fortnightly
		switch spansDays := isOneDay(start.days) && isOneDay(end.days); {
		case spansDays && end.daily && !start.hasTime(): // daily mon-fri
			for day, last := start.days, end.days; day != last; day = day << 1 % study.EveryDay {
				end.days |= day
			}
			return nil, end, true
		case spansDays:
			return &start, end, true
		case start.hasTime() && end.hasTime() && (start.days == 0 || end.days == 0):
			start.days |= end.days
			end.days = 0
			return &start, end, true
		}
	}
	to, err := scanWords(text, repeatRules)
	return nil, to, err == nil && to.stray == ""
}

func isOneDay(days study.Weekdays) bool { return bits.OnesCount8(uint8(days)) == 1 }

// repeatOf takes a weekly repeat with no weekday to end on Sundays, as a week does.
func (r Reader) repeatOf(from *phrase, to phrase) (repeat study.Repeat, err error) {
	clock, timed := to.clock()
	if !timed && to.hasTime() {
		return repeat, Unreadable(to.text)
	}
	if to.time.value.hour == 12 && clock == 0 {
		return repeat, Unclear(StartOrEnd)
	}
	repeat = study.Repeat{Days: to.days, Fortnightly: to.fortnightly, Clock: clock}
	if !timed || clock == study.Midnight && !to.time.given {
		repeat.Clock = study.EndOfDay
		clock = study.Midnight + r.Calendar.DayEnd
	}
	if from != nil {
		repeat = r.withLead(repeat, *from, clock)
	}
	switch {
	case repeat.Days == 0 && to.daily:
		repeat.Days = study.EveryDay
	case repeat.Days == 0:
		repeat.Days = 1 << sunday
	}
	if to.zones.given && !slices.ContainsFunc(to.zones.value, r.isOwnZone) {
		if len(to.zones.value) > 1 {
			return repeat, Unclear(WhichZone)
		}
		repeat.Zone = to.zones.value[0]
	}
	return repeat, nil
}

// withLead adds when each round starts. end is the time on the clock at which it is due.
func (r Reader) withLead(repeat study.Repeat, from phrase, end study.Clock) study.Repeat {
	const week = 7 * study.Midnight
	start, timed := from.clock()
	if !timed {
		start = r.Calendar.DayEnd
	}
	if repeat.Days == 0 { // the weekdays are those of the start, so an end in the small hours counts on from them
		repeat.Days = from.days
		if end <= start {
			repeat.Clock += study.Midnight
			end += study.Midnight
		}
		repeat.Lead = end - start
		return repeat
	}
	days := bits.Len8(uint8(repeat.Days)) - bits.Len8(uint8(from.days))
	repeat.Lead = (study.Clock(days)*study.Midnight+end-start+week-1)%week + 1
	return repeat
}

func (r Reader) placeRepeat(from *phrase, to phrase, text repeatText) (s Schedule, err error) {
	if s.Repeat, err = r.repeatOf(from, to); err != nil {
		return s, err
	}
	begins := r.Now
	if first, ok := scanBound(text.first); ok {
		if s.Start, err = r.placeStart(first); err != nil {
			return s, err
		}
		begins = latest(begins, s.Start)
	}
	s.Day = s.Repeat.In(r.Calendar).Day(begins) - 1
	for !s.Repeat.Days.Has(s.Day) || !r.hasRoom(s.Repeat, s.Day, begins) {
		s.Day++
	}
	s.Start = s.Repeat.Start(r.Calendar, s.Day, s.Start)
	s.Deadline = Deadline{Due: s.Repeat.Due(r.Calendar, s.Day), Guess: to.guess()}
	s.Clock, _ = to.clock()
	if last, ok := scanBound(text.last); ok {
		read, err := Reader{r.Calendar, begins}.resolve(last)
		if err != nil {
			return s, err
		}
		s.Repeat.Last = r.Calendar.Day(read.Due)
		if last.length.given { // six weeks from a Sunday do not hold a seventh one
			s.Repeat.Last--
		}
		if s.Repeat.Last < s.Day {
			return s, ErrBackwards
		}
	}
	return s, nil
}

// hasRoom reports whether the round on a date can be the first of a repeat that begins at some time.
func (r Reader) hasRoom(repeat study.Repeat, date study.Date, begins time.Time) bool {
	if repeat.Lead > 0 && repeat.Lead <= study.Midnight {
		return !repeat.Start(r.Calendar, date, begins).Before(begins)
	}
	// Whoever sets a week's work at Sunday's meeting does not mean it for that night.
	const leastShare = 28
	due := repeat.Due(r.Calendar, date)
	return due.Sub(begins) > repeat.Due(r.Calendar, repeat.After(date)).Sub(due)/leastShare
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
