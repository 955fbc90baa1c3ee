// Package deadline reads deadlines as people type them, in English or Korean.
//
// A text is scanned into a phrase by a table of rules, which must account for every
// word of it. The phrase is then resolved on a calendar, to one instant or to a question.
package deadline

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"time"

	"moobot/internal/study"
)

// MaxText is in bytes, and far more than any deadline takes to say.
const MaxText = 200

// Reader reads the deadlines of one group at one moment.
type Reader struct {
	Calendar study.Calendar
	Now      time.Time
}

// Deadline is what a text was read as.
type Deadline struct {
	// Due may lie in the past.
	Due time.Time
	// Guess says what the text left open about Clock, the time of day that was taken.
	Guess Guess
	Clock study.Clock
	// Later is what is due if a guess of [Morning] or [Noon] is wrong.
	Later time.Time
}

// Guess is a choice that the reader made, and that whoever typed the text should hear of.
type Guess int

// The guesses.
const (
	NoGuess Guess = iota
	// Morning is for an hour such as 9:30, which may have meant the evening.
	Morning
	// Noon is for 12:00, which may have meant midnight.
	Noon
	// UsualHour is for a part of the day with no hour.
	UsualHour
)

// Question is the error for a text that has several readings.
type Question struct {
	Doubt   Doubt
	Choices []time.Time
}

func (*Question) Error() string { return "the deadline has several readings" }

// Doubt is why a text has several readings.
type Doubt int

// The doubts.
const (
	// WrongWeekday is a weekday beside a date that is not one.
	WrongWeekday Doubt = iota
	// DateOrder is a date whose day and month may be either way round.
	DateOrder
	// StartOrEnd is 12am on a day, or "before" it.
	StartOrEnd
	// WhichZone is an abbreviation that several zones share.
	WhichZone
	// WhoseToday is a day that counts from today, in a zone where the date is not the group's.
	WhoseToday
)

// Unreadable is the error for words that are no deadline, or do not fit the rest of one.
type Unreadable string

func (u Unreadable) Error() string {
	return "cannot read " + strconv.Quote(string(u)) + " as a deadline"
}

// The errors for what says more than a deadline can hold.
var (
	ErrStart  = errors.New("the text gives a start")
	ErrRepeat = errors.New("the text gives a repeat")
)

// Read reads a day, a time or both, perhaps with a zone. A day alone means its end.
// Any error is [Unreadable], a [*Question], [ErrStart] or [ErrRepeat].
func (r Reader) Read(text string) (Deadline, error) {
	p, err := r.scan(text, rules)
	var read Deadline
	if err == nil {
		read, err = r.resolve(p)
	}
	if err != nil && !p.repeats && r.isRange(text) {
		return Deadline{}, ErrStart
	}
	if question, ok := errors.AsType[*Question](err); ok && question.Doubt == WrongWeekday {
		question.Choices = append(r.asTimeOfDay(text), question.Choices...)
	}
	return read, err
}

var dottedTime = regexp.MustCompile(`(^|[^\d.])(\d\d?)\.(\d\d)($|[^\d.])`)

// asTimeOfDay returns what a text such as "sun 10.30" means if its date is a time.
func (r Reader) asTimeOfDay(text string) []time.Time {
	withColon := dottedTime.ReplaceAllString(text, "$1$2:$3$4")
	if withColon == text {
		return nil
	}
	read, err := r.Read(withColon)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc([]time.Time{read.Due, read.Later}, time.Time.IsZero)
}

// Exactly returns a text that reads as one instant in any group, at any time. It is
// Discord's spelling, which people paste too.
func Exactly(due time.Time) string { return "<t:" + strconv.FormatInt(due.Unix(), 10) + ">" }

// Extend reads a new deadline, or a length of time to add to the old one.
func (r Reader) Extend(old time.Time, text string) (Deadline, error) {
	if p, err := r.scan(text, lengthRules); err == nil && p.length.given {
		return Deadline{Due: r.add(old, p.length.value)}, nil
	}
	read, err := r.Read(text)
	if err == nil && read.Due.After(old) {
		return read, nil
	}
	// A weekday or a time of day is the first one after the old deadline.
	if p, _ := r.scan(text, rules); !p.daysAhead.given && !p.length.given && old.After(r.Now) && !offersLater(err, old) {
		return Reader{r.Calendar, old}.Read(text)
	}
	return read, err
}

func offersLater(err error, old time.Time) bool {
	question, ok := errors.AsType[*Question](err)
	return ok && slices.ContainsFunc(question.Choices, old.Before)
}

// add counts from today, or from now, if the old deadline has passed.
func (r Reader) add(old time.Time, l length) time.Time {
	if old.Before(r.Now) && l.months == 0 && l.days == 0 {
		old = r.Now.Truncate(time.Minute)
	}
	l.days += int(max(r.Calendar.Day(r.Now)-r.Calendar.Day(old), 0))
	return l.after(old.In(r.Calendar.Zone))
}

// Clock reads a time of day alone, in the group's zone. One at night may be past 24:00.
func (r Reader) Clock(text string) (study.Clock, bool) {
	p, err := r.scan(text, rules)
	if err != nil || p.hasDay() || p.instant.given || p.starts || p.repeats {
		return 0, false
	}
	if p.zones.given && !slices.ContainsFunc(p.zones.value, r.isOwnZone) {
		return 0, false
	}
	clock, ok := p.clock()
	return clock, ok && (p.time.given || p.period.value == night)
}
