package organise

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/study"
	"moobot/solver"
)

const farthestDeadline = 400 * 24 * time.Hour

// readOrder returns the tasks and the deadline that were typed. Either may be missing.
func (f Feature) readOrder(c dispatch.Call, a assigning) (tasks []study.Task, due time.Time, err error) {
	problems, deadline := a.Problems, a.Deadline
	if deadline == "" {
		problems, deadline = a.calendar.CutDeadline(problems, a.now)
	}
	if tasks, err = readTasks(c, f.titlesToNames(c.Catalog, problems)); err != nil || deadline == "" {
		return tasks, due, err
	}
	due, understood := a.calendar.ParseDeadline(deadline, a.now)
	if !understood {
		return nil, due, badDeadline(c, deadline)
	}
	return tasks, due, a.checkDue(c, due)
}

func readTasks(c dispatch.Call, text string) ([]study.Task, error) {
	var ambiguous error
	tasks, err := study.ParseTasks(text, func(name string) (study.Task, bool) {
		found := c.Catalog.Lookup(name)
		if len(found) > 1 {
			ambiguous = catalog.Ambiguous(name, found)
		}
		if len(found) != 1 {
			return study.Task{}, false
		}
		return found[0].Task(), true
	})
	if err != nil && ambiguous != nil {
		return nil, ambiguous
	}
	if unknown, ok := errors.AsType[study.UnknownProblem](err); ok {
		said := solver.Say("assign.unknown").With("found", solver.Clip(string(unknown), 60)).With("problems", c.Catalog.ShippedIDs())
		return nil, c.Mendable(slices.Concat([]solver.Text{said}, c.Catalog.Further(), []solver.Text{solver.Say("assign.deadlines")})...)
	}
	if len(tasks) > study.MaxTasks {
		return nil, c.Mendable(solver.Say("assign.too_many").Num("limit", study.MaxTasks))
	}
	return tasks, err
}

var listItem = regexp.MustCompile(`[^,\n]+`)

// titlesToNames lets a problem be named by the title that the bot shows. Unless its
// name is reserved, the title must stand alone between commas.
func (f Feature) titlesToNames(view catalog.View, text string) string {
	if !study.HasLink(text) { // or else a title is its link's
		text = listItem.ReplaceAllStringFunc(text, func(item string) string {
			if problem := view.Titled(strings.TrimSpace(item)); problem != nil {
				return " " + view.TypedName(problem.Ref)
			}
			return item
		})
	}
	for _, problem := range view.Shipped() {
		for _, title := range f.Texts.All(problem.Title) {
			if problem.HasCommand && strings.Contains(title, " ") {
				text = strings.NewReplacer(title, problem.Ref.ID, strings.ToLower(title), problem.Ref.ID).Replace(text)
			}
		}
	}
	return text
}

func badDeadline(c dispatch.Call, typed string) error {
	return c.Mendable(solver.Say("assign.bad_deadline").With("found", solver.Clip(typed, 40)), solver.Say("assign.deadlines"))
}

func (a assigning) checkDue(c dispatch.Call, due time.Time) error {
	switch {
	case !due.After(a.now):
		return c.Mendable(solver.Say("assign.past").Nest("time", a.calendar.Spell(due)))
	case due.Sub(a.now) > farthestDeadline:
		return c.Mendable(solver.Say("assign.far").Nest("time", a.calendar.Spell(due)))
	}
	return nil
}
