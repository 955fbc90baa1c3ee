package assignment

import (
	"strings"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/study"
	"moobot/internal/zone"
	"moobot/solver"
)

// Title is what to call an assignment: its number, and its name if it has one.
func Title(a study.Assignment) solver.Text {
	title := solver.Say("assign.numbered")
	if a.Mock {
		title = solver.Say("assign.mock")
	}
	return WithName(title.Num("number", a.Number), a.Name)
}

// WithName adds a name to a title, unless it is empty.
func WithName(title solver.Text, name string) solver.Text {
	if name == "" {
		return title
	}
	return solver.Say("assign.named").Nest("title", title).With("name", name)
}

// TaskName is a task's name in the call's language.
func TaskName(c dispatch.Call, task study.Task) string { return c.Plain(c.Catalog.Name(task)) }

// TaskNames lists the names of some tasks.
func TaskNames(c dispatch.Call, tasks []study.Task) string {
	names := make([]string, len(tasks))
	for i, task := range tasks {
		names[i] = TaskName(c, task)
	}
	return strings.Join(names, ", ")
}

// Summary says on one line what an assignment asks for.
func Summary(c dispatch.Call, a study.Assignment) string {
	return withQuotas(c, a, TaskNames(c, a.Tasks), ", ")
}

// Key is [Summary] with each task's label.
func Key(c dispatch.Call, a study.Assignment) solver.Text {
	keys := make([]string, len(a.Tasks))
	for i, task := range a.Tasks {
		keys[i] = a.Label(i) + " " + TaskName(c, task)
	}
	return solver.Literal(withQuotas(c, a, strings.Join(keys, " · "), " · "))
}

func withQuotas(c dispatch.Call, a study.Assignment, tasks, separator string) string {
	if a.Needed() < len(a.Tasks) {
		tasks = c.Plain(solver.Say("terms.brief.any").Num("count", a.Needed()).With("problems", tasks))
	}
	if a.Free == 0 {
		return tasks
	}
	return strings.TrimPrefix(tasks+separator+c.Plain(solver.Say("terms.brief.free").Count(a.Free)), separator)
}

// RepeatWords says when a repeat's rounds are due, as in "every Sun at 23:00".
func RepeatWords(c dispatch.Call, r study.Repeat) solver.Text {
	days := r.Days
	clock := r.Clock
	if clock > study.Midnight { // it counts on from the day before
		days = (days<<1 | days>>6) & study.EveryDay
	}
	if clock == study.Midnight {
		clock--
	}
	var names []string
	for i := range 7 {
		if days&(1<<i) != 0 {
			names = append(names, c.Plain(solver.Say("weekday."+time.Weekday((i+1)%7).String())))
		}
	}
	words := solver.Say("repeat.weekly").With("days", strings.Join(names, ", "))
	switch {
	case r.Fortnightly:
		words = solver.Say("repeat.fortnightly").With("days", strings.Join(names, ", "))
	case days == study.EveryDay:
		words = solver.Say("repeat.daily")
	}
	if clock != study.EndOfDay {
		words = solver.Say("repeat.at").With("days", c.Plain(words)).With("clock", clock.String())
	}
	if r.Zone != nil {
		words = solver.Say("repeat.in").With("repeat", c.Plain(words)).With("zone", zone.Name(r.Zone))
	}
	if r.Last != 0 {
		words = solver.Say("repeat.until").With("repeat", c.Plain(words)).With("date", r.Last.String())
	}
	return words
}
