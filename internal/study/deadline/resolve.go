package deadline

import (
	"slices"
	"time"

	"moobot/internal/study"
)

// resolve places a phrase in the zone that it names, or else in the group's.
func (r Reader) resolve(p phrase) (Deadline, error) {
	switch {
	case p.repeats:
		return Deadline{}, ErrRepeat
	case p.starts:
		return Deadline{}, ErrStart
	case p.instant.given:
		return Deadline{Due: p.instant.value}, nil
	case p.length.value.isExact():
		return Deadline{Due: p.length.value.after(r.Now.In(r.Calendar.Zone)).Truncate(time.Minute)}, nil
	}
	today := r.Calendar.Day(r.Now)
	if !p.zones.given || slices.ContainsFunc(p.zones.value, r.isOwnZone) {
		return r.place(p, today)
	}
	var readings []Deadline
	for _, location := range p.zones.value {
		there := Reader{study.Calendar{Zone: location}, r.Now}
		todays := []study.Date{there.Calendar.Day(r.Now)}
		if p.hasDay() && len(p.zones.value) == 1 {
			todays = append(todays, today)
		}
		for _, today := range todays {
			read, err := there.place(p, today)
			if err != nil {
				return read, err
			}
			readings = append(readings, read)
		}
	}
	if len(p.zones.value) > 1 {
		return r.agree(WhichZone, readings)
	}
	return r.agree(WhoseToday, readings)
}

func (r Reader) isOwnZone(location *time.Location) bool {
	return location.String() == r.Calendar.Zone.String()
}

// agree returns the one reading that is still ahead, or asks among several.
func (r Reader) agree(doubt Doubt, readings []Deadline) (Deadline, error) {
	chosen := readings[0]
	var choices []time.Time
	for _, read := range readings {
		if read.Due.After(r.Now) && !slices.ContainsFunc(choices, read.Due.Equal) {
			chosen = read
			choices = append(choices, read.Due)
		}
	}
	if len(choices) > 1 {
		return Deadline{}, ask(doubt, choices...)
	}
	return chosen, nil
}

func ask(doubt Doubt, choices ...time.Time) error {
	slices.SortFunc(choices, time.Time.Compare)
	return &Question{doubt, choices}
}

// place finds a phrase's day and time on the reader's calendar.
func (r Reader) place(p phrase, today study.Date) (Deadline, error) {
	clock, ok := p.clock()
	dates := p.dates(today)
	if len(dates) == 0 || !ok && p.hasTime() {
		return Deadline{}, Unreadable(p.text)
	}
	date := r.firstAhead(p, dates)
	if err := r.doubt(p, date, today); err != nil {
		return Deadline{}, err
	}
	read := Deadline{Due: r.dueOn(p, date), Guess: p.guess(), Clock: clock}
	if read.Guess != Morning && read.Guess != Noon {
		return read, nil
	}
	read.Later = r.dueOn(p.later(), r.firstAhead(p.later(), dates))
	if !read.Due.After(r.Now) && read.Later.After(r.Now) { // 오늘 9시, said in the afternoon
		return Deadline{Due: read.Later}, nil
	}
	return read, nil
}

// firstAhead returns the last date if all have passed.
func (r Reader) firstAhead(p phrase, dates []study.Date) study.Date {
	for _, date := range dates {
		if r.dueOn(p, date).After(r.Now) {
			return date
		}
	}
	return dates[len(dates)-1]
}

// dueOn returns the phrase's time on a date.
func (r Reader) dueOn(p phrase, date study.Date) time.Time {
	clock, timed := p.clock()
	switch {
	case !timed, clock == study.Midnight && !p.time.given:
		return r.Calendar.End(date)
	case clock == study.Midnight:
		return r.Calendar.At(date, clock).Add(-time.Second) // shown as 23:59 of the day that was named
	case clock < r.Calendar.DayEnd && p.daysAhead.given: // the small hours belong to the night owl's day
		date++
	}
	return r.Calendar.At(date, clock).Add(time.Duration(p.time.value.second) * time.Second)
}

// doubt returns a question if a phrase may mean another day than the one that was found.
func (r Reader) doubt(p phrase, date, today study.Date) error {
	due := r.dueOn(p, date)
	clock, _ := p.clock()
	readings := p.date.value.readings(today)
	switch {
	case p.weekday.given && nearestWeekday(date, p.weekday.value) != date:
		return ask(WrongWeekday, due, r.dueOn(p, nearestWeekday(date, p.weekday.value)))
	case len(readings) > 1 && !p.weekday.given:
		var choices []time.Time
		for _, reading := range readings {
			choices = append(choices, r.dueOn(p, reading))
		}
		return ask(DateOrder, choices...)
	case p.before && !p.hasTime() && !p.endOfDay:
		return ask(StartOrEnd, r.Calendar.End(p.firstDay(date)-1), due)
	case p.time.value.hour == 12 && clock == 0 && p.hasDay():
		return ask(StartOrEnd, r.Calendar.At(date, 0), r.Calendar.At(date, study.Midnight).Add(-time.Second))
	}
	return nil
}

// firstDay returns the start of the weekend, week or month that a phrase names as a whole.
func (p phrase) firstDay(last study.Date) study.Date {
	switch {
	case p.weekday.given, p.dayOfMonth.given:
		return last
	case p.weekend:
		return last.Monday() + saturday
	case p.weeksAhead.given:
		return last.Monday()
	case p.monthsAhead.given:
		year, month, _ := last.Civil()
		return study.DateOf(year, month, 1)
	}
	return last
}
