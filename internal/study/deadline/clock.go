package deadline

import (
	"strings"

	"moobot/internal/study"
)

// writtenTime is a time of day as it is written.
type writtenTime struct {
	hour, minute, second int
	// certain is set if the spelling rules out the other half of the day, as 09:00 and "noon" do.
	certain bool
}

func (t writtenTime) clock() study.Clock {
	return study.Clock(t.hour)*study.Hour + study.Clock(t.minute)
}

// period is a part of the day.
type period struct {
	// from and to are the first and the last hour that can be said to lie in it.
	// They run past 24 into the next morning.
	from, to int
	// usual is the time that it means alone.
	usual study.Clock
}

var (
	am        = period{0, 11, study.Noon}
	pm        = period{12, 23, 18 * study.Hour}
	dawn      = period{0, 9, 6 * study.Hour}
	morning   = period{0, 11, 9 * study.Hour}
	daytime   = period{7, 18, study.Noon}
	afternoon = pm
	evening   = period{15, 24, 21 * study.Hour}
	night     = period{18, 29, study.Midnight}
)

func during(pattern string, named period) rule {
	return on(pattern, func(p *phrase, _ []string) bool { return p.setPeriod(&p.period, named) })
}

func half(pattern string, named period) rule {
	return on(pattern, func(p *phrase, _ []string) bool { return p.setPeriod(&p.meridiem, named) })
}

const isoTime = `t(\d\d):(\d\d)(?::(\d\d)(?:\.0+)?)?(z|[+-]\d\d(?::?\d\d)?)?`

var timeRules = []rule{
	half(`\(?a\.?m\.?|오전`, am),
	half(`\(?p\.?m\.?|오후`, pm),
	during(`dawn|새벽`, dawn),
	during(`(?:in the )?morning|아침`, morning),
	during(`lunch(?:time)?|낮|점심`, daytime),
	during(`(?:in the )?afternoon`, afternoon),
	during(`(?:in the )?evening|저녁`, evening),
	during(`(?:at )?night|밤`, night),
	flag(`eod|end of (?:the )?day`, func(p *phrase) *bool { return &p.endOfDay }),

	on(`noon|midday|정오`, func(p *phrase, _ []string) bool { return p.setNamedTime(12) }),
	on(`midnight|자정`, func(p *phrase, _ []string) bool { return p.setNamedTime(24) }),
	on(`(\d\d?):(\d\d)(?::(\d\d))?(?: ?[시분])?`, func(p *phrase, m []string) bool { return p.setTime(m[1], m[2], m[3]) }),
	on(`(\d\d?)\.(\d\d)`, func(p *phrase, m []string) bool { return p.setTime(m[1], m[2], "") }),
	on(`(\d\d?)\.?(\d\d) ?\(?([ap])\.?m`, func(p *phrase, m []string) bool {
		return p.setTime(m[1], m[2], "") && p.meridiem.set(map[string]period{"a": am, "p": pm}[m[3]])
	}),
	on(`(\d\d?|`+koreanNumber+`) ?시(?: ?(\d\d?) ?분(?: ?(\d\d?) ?초)?)?`, func(p *phrase, m []string) bool { return p.setTime(m[1], m[2], m[3]) }),
	on(`(\d\d?|`+koreanNumber+`) ?시 ?반|half past (\d\d?|`+englishNumber+`)`, func(p *phrase, m []string) bool {
		return p.setTime(m[1]+m[2], "30", "")
	}),
	on(`(\d\d?|`+englishNumber+`)( ?o'?clock)?`, func(p *phrase, m []string) bool {
		if m[2] == "" && p.previous != "at" && p.previous != "@" && !p.hasTime() {
			p.stray = m[0]
		}
		return p.setTime(m[1], "", "")
	}),
	on(isoTime, func(p *phrase, m []string) bool {
		ok := p.date.given && p.setTime(m[1], m[2], m[3])
		p.time.value.certain = true
		return ok && (m[4] == "" || inZone(p, []string{strings.Replace(m[4], "z", "+0", 1)}))
	}),
}

// setPeriod also shows that a bare number just before it is an hour.
func (p *phrase) setPeriod(field *part[period], named period) bool {
	if p.stray == p.previous {
		p.stray = ""
	}
	return field.set(named)
}

func (p *phrase) setTime(hour, minute, second string) bool {
	t := writtenTime{hour: number(hour), minute: number(minute), second: number(second)}
	t.certain = hour[0] == '0' || t.hour > 12
	return t.minute < 60 && t.second < 60 && t.clock() <= study.Midnight && p.time.set(t)
}

// setNamedTime lets a 12 stand before the name, as in "12 noon".
func (p *phrase) setNamedTime(hour int) bool {
	if p.time.value == (writtenTime{hour: 12}) {
		p.time.given = false
		p.stray = ""
	}
	return p.time.set(writtenTime{hour: hour, certain: true})
}

// clock returns the time of day, unless the hour lies outside the period that is named.
func (p phrase) clock() (study.Clock, bool) {
	t := p.time.value
	switch {
	case !p.time.given && p.period.given:
		return p.period.value.usual, true
	case !p.time.given:
		return p.meridiem.value.usual, p.meridiem.given
	case !p.period.given && !p.meridiem.given:
		return t.clock(), true
	}
	// 09:00 pm is still in the evening, so only the hour itself can rule a reading out.
	step := 12
	if t.hour > 12 {
		step = 24
	}
	for t.hour %= step; t.hour <= night.to; t.hour += step {
		if holds(p.period, t.hour) && holds(p.meridiem, t.hour%24) {
			return t.clock(), true
		}
	}
	return 0, false
}

func holds(named part[period], hour int) bool {
	return !named.given || hour >= named.value.from && hour <= named.value.to
}

// guess says what clock had to choose.
func (p phrase) guess() Guess {
	t := p.time.value
	switch {
	case !p.time.given && p.hasTime() && p.period.value != night:
		return UsualHour
	case !p.time.given || t.certain || p.period.given || p.meridiem.given:
		return NoGuess
	case t.hour < 12:
		return Morning
	case t.minute == 0:
		return Noon
	}
	return NoGuess
}

// later returns the phrase as it reads if a guess of Morning or Noon is wrong.
func (p phrase) later() phrase {
	p.time.value.hour += 12
	return p
}
