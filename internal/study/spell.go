package study

import (
	"time"

	"moobot/internal/locale"
	"moobot/internal/zone"
	"moobot/solver"
)

// Spell words an instant briefly: with no zone, and with its year only if that is not
// the present one. A platform that can shows it in each reader's own time instead.
func (c Calendar) Spell(at, now time.Time) solver.Text {
	words := solver.Say("study.time.brief")
	if at.In(c.Zone).Year() != now.In(c.Zone).Year() {
		words = solver.Say("study.time.dated")
	}
	return c.spell(words, at)
}

// SpellInFull is [Calendar.Spell] with the year and the zone, for an organiser to check.
func (c Calendar) SpellInFull(at time.Time) solver.Text {
	return c.spell(solver.Say("study.time.full").With("zone", c.ZoneName()), at)
}

// ZoneName is what to call the calendar's zone.
func (c Calendar) ZoneName() string { return zone.Name(c.Zone) }

func (c Calendar) spell(words solver.Text, at time.Time) solver.Text {
	at = at.In(c.Zone)
	words = words.Nest("weekday", solver.Say("weekday."+at.Weekday().String()))
	words = words.Nest("month", solver.Say("month."+at.Month().String())).Num("day", at.Day())
	return locale.Time(at, words.With("date", at.Format(time.DateOnly)).With("clock", at.Format("15:04")))
}
