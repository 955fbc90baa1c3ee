package deadline

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"moobot/internal/study"
)

// Schedule is a deadline, with the start and the repeat that a text may give it.
type Schedule struct {
	Deadline
	// Start is zero if none is given. It may lie in the past.
	Start time.Time
	// Repeat is zero if none is given. Otherwise Due and Start are its first round's, which is on Day.
	Repeat study.Repeat
	Day    study.Date
}

// Unclear is the error for a start or a repeat that has several readings.
type Unclear Doubt

func (Unclear) Error() string { return "the schedule has several readings" }

// ErrBackwards is the error for an end that is not after its start.
var ErrBackwards = errors.New("the text ends before it starts")

// ReadSchedule reads what [Reader.Read] does, a range such as "2/13 14:00~16:00", or a repeat
// such as "every sun 23:00". It adds the errors [Unclear] and [ErrBackwards]. Here [ErrStart]
// is for a start with no end, and [ErrRepeat] for a repeat that is not by days or weeks.
func (r Reader) ReadSchedule(text string) (Schedule, error) {
	read, err := r.Read(text)
	if err == nil || len(text) > MaxText {
		return Schedule{Deadline: read}, err
	}
	tidy := tidied(text)
	readAs := r.readRange
	if repeatWord.MatchString(tidy) {
		readAs = r.readRepeat
	}
	schedule, found, scheduleErr := readAs(tidy)
	if question, ok := errors.AsType[*Question](scheduleErr); ok {
		return Schedule{}, Unclear(question.Doubt)
	}
	if found {
		return schedule, scheduleErr
	}
	return Schedule{}, err
}

var (
	endMark   = regexp.MustCompile(`[-~～〜–—]|\b(?:to|until|till|through|due|by|for|end(?:s|ing)?)\b|부터|에서|시작(?:해서)?`)
	startMark = regexp.MustCompile(`\b(?:from|start(?:s|ing)?)\b`)
	// In "sun 9pm -5" the number is more likely a zone than an end.
	bareOffset = regexp.MustCompile(` -\d+$`)
	// A Korean start may follow its end, as in "일요일까지, 월요일 시작".
	koreanEnd = regexp.MustCompile(`(?:까지|마감),? `)
)

// halves returns each way to part a text at a mark.
func halves(mark *regexp.Regexp, text string) (pairs [][2]string) {
	const mostMarks = 7 // as in two ISO dates, with a word before them
	for _, at := range mark.FindAllStringIndex(text, mostMarks) {
		pairs = append(pairs, [2]string{strings.TrimSpace(text[:at[0]]), strings.TrimSpace(text[at[1]:])})
	}
	return pairs
}

func (r Reader) readRange(text string) (s Schedule, found bool, err error) {
	if bareOffset.MatchString(text) {
		return s, false, nil
	}
	pairs := halves(endMark, text)
	for _, pair := range halves(startMark, text) {
		pairs = append(pairs, [2]string{"from " + pair[1], pair[0]})
	}
	for _, pair := range halves(koreanEnd, text) {
		if strings.HasSuffix(pair[1], "부터") || strings.HasSuffix(pair[1], "시작") {
			pairs = append(pairs, [2]string{pair[1], pair[0]})
		}
	}
	for _, pair := range pairs {
		if start, end, ok := scanRange(pair[0], pair[1]); ok {
			s, err = r.placeRange(start, end)
			return s, true, err
		}
	}
	return s, false, nil
}

var rightNow = regexp.MustCompile(`^(?:(?:from|starts|starting) )?(?:now|지금)$`)

func scanRange(from, to string) (start, end phrase, ok bool) {
	if rightNow.MatchString(from) {
		from = "0 minutes"
	}
	start, err := scanWords(from, rules)
	if err != nil {
		return start, end, false
	}
	if end, err = scanWords(strings.TrimSuffix(to, "동안"), rules); err != nil {
		return start, end, false
	}
	start, end = shareTime(start, end)
	start.starts = false
	ok = start.stray == "" && end.stray == "" && start.isCoherent() && end.isCoherent() && !end.starts
	return start, end, ok
}

// shareTime lets one end of a range settle what the other leaves open, as in "2-4pm" and "오후 2시~4시".
func shareTime(start, end phrase) (phrase, phrase) {
	switch {
	case !start.zones.given:
		start.zones = end.zones
	case !end.zones.given && !end.length.given:
		end.zones = start.zones
	}
	if start.length.given {
		start.zones = part[[]*time.Location]{}
	}
	if !start.time.given || !end.time.given || end.hasDay() {
		return start, end
	}
	if start.stray == "" || end.stray == "" {
		start.stray, end.stray = "", ""
	}
	const earliestStart = 7 // nobody means to start in the small hours without saying so
	from, _ := start.clock()
	to, _ := end.clock()
	switch {
	case !start.isOpenHour():
	case end.isOpenHour() && start.time.value.hour < earliestStart, !end.isOpenHour() && from+study.Noon < to:
		start = start.later()
		from += study.Noon
	}
	if end.isOpenHour() && to <= from && from < to+study.Noon {
		end = end.later()
	}
	start.time.value.certain = true
	end.time.value.certain = true
	return start, end
}

// isOpenHour reports whether a time could be in either half of the day.
func (p phrase) isOpenHour() bool {
	return p.time.given && !p.time.value.certain && !p.meridiem.given && !p.period.given
}

func (r Reader) placeRange(start, end phrase) (s Schedule, err error) {
	if s.Start, err = r.placeStart(start); err != nil {
		return s, err
	}
	from := Reader{r.Calendar, s.Start}
	switch {
	case end.length.given && !end.hasTime() && !end.weekday.given:
		s.Due = end.length.value.after(s.Start.In(r.Calendar.Zone))
		if !start.hasTime() && !start.length.value.isExact() {
			s.Due = s.Due.Add(-time.Second)
		}
	case end.daysAhead.given || end.weeksAhead.given || end.monthsAhead.given:
		s.Deadline, err = r.resolve(end)
	default:
		s.Deadline, err = from.resolve(end)
	}
	if err == nil && !s.Due.After(s.Start) {
		err = ErrBackwards
	}
	s.Later = time.Time{}
	return s, err
}

// placeStart takes a day alone for its beginning, and "next week" for its Monday.
func (r Reader) placeStart(p phrase) (time.Time, error) {
	read, err := r.resolve(p)
	switch {
	case err != nil:
		return time.Time{}, err
	case p.instant.given || p.length.value.isExact():
		return read.Due, nil
	case read.Clock == study.Midnight:
		return read.Due.Add(time.Second), nil
	case p.hasTime():
		return read.Due, nil
	}
	calendar := r.Calendar
	if p.zones.given && !r.isOwnZone(p.zones.value[0]) {
		calendar = study.Calendar{Zone: p.zones.value[0]}
	}
	return calendar.Start(p.firstDay(calendar.Day(read.Due))), nil
}
