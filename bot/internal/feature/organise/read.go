package organise

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/words"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/solver"
)

// readOrder returns the tasks and the deadline that were typed. Either may be missing.
func (f Feature) readOrder(ctx context.Context, c dispatch.Call, a assigning) (tasks []study.Task, due deadline.Deadline, err error) {
	cut, list, err := f.cutOrder(c, a)
	if err != nil {
		return nil, due, err
	}
	a.Problems = strings.TrimSpace(cut.Rest)
	a.Deadline = cut.Deadline
	if a.Deadline != "" {
		due, err = a.deadlines().Read(a.Deadline)
		if err := a.checkDeadline(ctx, c, due, err); err != nil {
			return nil, due, err
		}
	}
	if list.guessed != nil {
		return nil, due, confirmTitles(ctx, c, a.order, list)
	}
	return list.tasks, due, nil
}

// cutOrder takes the longest deadline that leaves known problems, since a title may
// end in a word such as "Morning".
func (f Feature) cutOrder(c dispatch.Call, a assigning) (deadline.Cut, problemList, error) {
	cuts := []deadline.Cut{{Rest: a.Problems, Deadline: a.Deadline}}
	if a.Deadline == "" {
		found := slices.DeleteFunc(a.deadlines().Cuts(a.Problems), func(cut deadline.Cut) bool { return a.takesAProblem(c, cut) })
		cuts = append(found, cuts...)
	}
	var firstErr error
	for _, cut := range cuts {
		list, err := f.readProblems(c, cut.Rest)
		if err == nil {
			return cut, list, a.checkTitles(c, cut, list.tasks)
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	if unknown, ok := errors.AsType[study.UnknownProblem](firstErr); ok {
		firstErr = a.refuseUnknown(c, string(unknown), cuts[0].Deadline != "")
	}
	return deadline.Cut{}, problemList{}, firstErr
}

// checkTitles refuses a link's title that may have traded words with a deadline.
func (a assigning) checkTitles(c dispatch.Call, cut deadline.Cut, tasks []study.Task) error {
	comesFirst := a.Deadline == "" && cut.Deadline != "" && strings.HasPrefix(strings.TrimSpace(a.Problems), cut.Deadline)
	if comesFirst && len(tasks) > 0 && c.Catalog.Link(tasks[0]) != "" && a.deadlines().RunsInto(cut.Deadline, cut.Rest) {
		return c.Mendable(solver.Say("assign.runs_into").With("found", solver.Clip(cut.Deadline, 40)))
	}
	for i, task := range tasks {
		start, _, hasComma := strings.Cut(task.Title, ",")
		if i > 0 && hasComma && study.HasLink(cut.Rest) && a.deadlines().IsDeadline(start) {
			return c.Mendable(solver.Say("assign.two_deadlines").With("found", solver.Clip(start, 40)))
		}
	}
	return nil
}

// takesAProblem reports whether a deadline's first word is rather a problem: the label
// in "1c 1d 23:00", or the id in "1-2 sun" if that date is no Sunday.
func (a assigning) takesAProblem(c dispatch.Call, cut deadline.Cut) bool {
	first, _ := words.Cut(cut.Deadline)
	if _, isLabel := study.Labelled(a.assignments, first); isLabel {
		others := strings.FieldsFunc(cut.Rest, func(r rune) bool { return r == ' ' || r == ',' })
		return slices.ContainsFunc(others, study.IsLabel) || len(others) == 0 && a.Verb == ""
	}
	if c.Catalog.Lookup(first) == nil {
		return false
	}
	_, err := a.deadlines().Read(cut.Deadline)
	return err != nil
}

// problemList is the problems of an order.
type problemList struct {
	tasks []study.Task
	// guessed are those that only a title in the operator's folders led to.
	guessed []*catalog.Problem
	// named is the text with ids in place of titles.
	named string
}

func (f Feature) readProblems(c dispatch.Call, text string) (list problemList, err error) {
	list.named, list.guessed = f.titlesToNames(c.Catalog, text)
	var ambiguous error
	list.tasks, err = study.ParseTasks(list.named, func(name string) (study.Task, bool) {
		found := c.Catalog.Lookup(name)
		if len(found) == 1 {
			return found[0].Task(), true
		}
		task, isLabel := study.Labelled(c.Catalog.Assignments(), name)
		if !isLabel && len(found) > 1 {
			ambiguous = catalog.Ambiguous(name, found)
		}
		return task, isLabel
	})
	if errors.Is(err, study.ErrTooManyTasks) {
		return list, c.Mendable(solver.Say("assign.too_many").Num("limit", study.MaxTasks))
	}
	if err != nil && ambiguous != nil {
		return list, ambiguous
	}
	return list, err
}

// refuseUnknown is for words that are no problem. If the order has no deadline and they
// start like one, it is the rest of them that is wrong.
func (a assigning) refuseUnknown(c dispatch.Call, unknown string, hasDeadline bool) error {
	if !hasDeadline && a.deadlines().Cuts(unknown) != nil {
		_, err := a.deadlines().Read(unknown)
		if unreadable, ok := errors.AsType[deadline.Unreadable](err); ok {
			return badDeadline(c, unreadable)
		}
	}
	said := []solver.Text{solver.Say("assign.unknown").With("found", solver.Clip(unknown, 60)).With("problems", c.Catalog.ShippedIDs())}
	if c.Catalog.Further() != nil {
		said = append(said, solver.Say("assign.further"))
	}
	return c.Mendable(append(said, solver.Say("assign.deadlines"))...)
}

var listItem = regexp.MustCompile(`[^,\n]+`)

// titlesToNames lets a problem be named by the title that the bot shows. Unless its
// name is reserved, the title must stand alone between commas.
func (f Feature) titlesToNames(view catalog.View, text string) (named string, guessed []*catalog.Problem) {
	if !study.HasLink(text) { // or else a title is its link's
		searchesLeft := 2 * study.MaxTasks // each goes through all the operator's problems
		text = listItem.ReplaceAllStringFunc(text, func(item string) string {
			title := strings.TrimSpace(item)
			if title == "" || searchesLeft == 0 {
				return item
			}
			searchesLeft--
			problem := view.Titled(title)
			if problem == nil {
				return item
			}
			if view.Lookup(title) == nil {
				guessed = append(guessed, problem)
			}
			return " " + view.TypedName(problem.Ref)
		})
	}
	for _, problem := range view.Shipped() {
		for _, title := range f.Texts.All(problem.Title) {
			if problem.HasCommand && strings.Contains(title, " ") {
				text = strings.NewReplacer(title, problem.Ref.ID, strings.ToLower(title), problem.Ref.ID).Replace(text)
			}
		}
	}
	return strings.TrimSpace(text), guessed
}

// confirmTitles asks first, since other sites have problems with the same titles.
func confirmTitles(ctx context.Context, c dispatch.Call, o order, list problemList) error {
	o.Problems = list.named
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		lines := []solver.Text{solver.Say("assign.title.ask").Count(len(list.guessed))}
		for _, problem := range list.guessed {
			lines = append(lines, c.Catalog.Entry(problem))
		}
		blocks := []chat.Block{c.Lines(lines...), c.Paragraph(solver.Say("assign.title.elsewhere"))}
		return chat.WithButtons(blocks, c.Button(ctx, solver.Say("assign.title.confirm"), o.target()), editButton(ctx, c))
	})
}

func editButton(ctx context.Context, c dispatch.Call) chat.Buttons {
	return c.Button(ctx, solver.Say("form.edit"), c.Target().InForm())
}
