package assign

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/internal/study/terms"
	"moobot/solver"
)

// readOrder returns all that was typed.
func (f Feature) readOrder(ctx context.Context, c dispatch.Call, a assigning) (r request, err error) {
	found, a, err := a.withoutTerms(c)
	if err != nil {
		return r, err
	}
	cut, list, err := f.cutOrder(c, a, found)
	if err != nil {
		return r, err
	}
	r = list.request
	// A question's buttons give the order again.
	a.Problems = r.Before(strings.TrimSpace(list.rest))
	a.Deadline = cut.Deadline
	if a.Deadline != "" {
		if r.when, err = f.readSchedule(ctx, c, a, r.source); err != nil {
			return r, err
		}
	}
	if list.guessed != nil {
		a.Problems = r.Before(list.named)
		return r, confirmTitles(ctx, c, a.Order, list.guessed)
	}
	return r, nil
}

func (a assigning) terms(c dispatch.Call) terms.Reader {
	isProblem := func(words string) bool {
		_, isLabel := study.Labelled(a.assignments, words)
		return isLabel || c.Catalog.Lookup(words) != nil || c.Catalog.Titled(words) != nil
	}
	return terms.Reader{IsProblem: isProblem, IsDeadline: a.deadlines().IsDeadline}
}

// withoutTerms takes the terms out of the order's text.
func (a assigning) withoutTerms(c dispatch.Call) (found terms.Found, rest assigning, err error) {
	found, a.Problems, err = a.terms(c).Cut(a.Problems, found)
	if err == nil && a.Deadline != "" && !a.deadlines().IsDeadline(a.Deadline) {
		found, a.Deadline, err = a.terms(c).Cut(a.Deadline, found)
	}
	if words, ok := errors.AsType[terms.Error](err); ok {
		return found, a, c.Mendable(solver.Say("terms.unreadable").With("found", solver.Clip(string(words), 40)))
	}
	return found, a, err
}

// cutOrder takes the longest deadline that leaves known problems, since a title may
// end in a word such as "Morning".
func (f Feature) cutOrder(c dispatch.Call, a assigning, found terms.Found) (deadline.Cut, problemList, error) {
	cuts := []deadline.Cut{{Rest: a.Problems, Deadline: a.Deadline}}
	if a.Deadline == "" {
		possible := slices.DeleteFunc(a.deadlines().Cuts(a.Problems), func(cut deadline.Cut) bool { return a.takesAProblem(c, cut) })
		cuts = append(possible, cuts...)
	}
	var firstErr error
	for _, cut := range cuts {
		list, err := f.readWork(c, a, cut.Rest, found)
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

// readWork reads what is left of an order without its terms and deadline: problems, a bare
// number of them, or words for a source. A name such as "2주차 해시" may come first.
func (f Feature) readWork(c dispatch.Call, a assigning, text string, found terms.Found) (list problemList, err error) {
	if found.Name == "" {
		found.Name, text = a.terms(c).CutCountedName(text)
	}
	count := terms.Count(text)
	if found.InTurn && (count > 0 || found.Any > 0 && strings.Trim(text, ", ") == "") {
		return list, c.Mendable(solver.Say("plan.picker_counts"))
	}
	if count > 0 && found.Free == 0 {
		found.Free = count
		text = ""
	}
	list, err = f.readProblems(c, text)
	list.Found = found
	list.rest = text
	if _, isUnknown := errors.AsType[study.UnknownProblem](err); isUnknown || list.guessed != nil {
		for _, source := range f.Giver.Sources {
			if from, ok, err := source.Claim(c, strings.Trim(text, ", ")); ok || err != nil {
				from.Source = source.Name
				return problemList{request: request{Found: found, source: from}, rest: text}, err
			}
		}
	}
	if a.Verb == "" && !list.hasWork() && !list.InTurn { // "any 5" of nothing is any five at all
		list.Free, list.Any = list.Any, 0
	}
	return list, err
}

// checkTitles refuses a link's title that may have traded words with a deadline.
func (a assigning) checkTitles(c dispatch.Call, cut deadline.Cut, tasks []study.Task) error {
	comesFirst := a.Deadline == "" && cut.Deadline != "" && strings.HasPrefix(strings.TrimSpace(a.Problems), cut.Deadline)
	if comesFirst && len(tasks) > 0 && c.Catalog.Link(tasks[0]) != "" && a.deadlines().RunsInto(cut.Deadline, cut.Rest) {
		return c.Mendable(solver.Say("assign.runs_into").With("found", solver.Clip(cut.Deadline, 40)))
	}
	// In "백준 1260 next fryday 20:00" a mistyped day would pass for the title, and the time for today's.
	if _, isTimeAlone := a.deadlines().Clock(cut.Deadline); isTimeAlone && a.Deadline == "" && !comesFirst && len(tasks) > 0 {
		if last := tasks[len(tasks)-1]; c.Catalog.Link(last) != "" && last.Title != "" && strings.HasSuffix(strings.TrimSpace(cut.Rest), last.Title) {
			return c.Mendable(solver.Say("assign.title_runs_on").With("title", last.Title).With("found", solver.Clip(cut.Deadline, 40)))
		}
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
	_, err := a.deadlines().ReadSchedule(cut.Deadline)
	return err != nil
}

// problemList is the problems of an order.
type problemList struct {
	request
	// guessed are those that only a title in the operator's folders led to.
	guessed []*catalog.Problem
	// rest is their text, and named the same with ids in place of titles.
	rest, named string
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
		_, err := a.deadlines().ReadSchedule(unknown)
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
func confirmTitles(ctx context.Context, c dispatch.Call, o route.Order, guessed []*catalog.Problem) error {
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		lines := []solver.Text{solver.Say("assign.title.ask").Count(len(guessed))}
		for _, problem := range guessed {
			lines = append(lines, c.Catalog.Entry(problem))
		}
		blocks := []chat.Block{c.Lines(lines...), c.Paragraph(solver.Say("assign.title.elsewhere"))}
		return chat.WithButtons(blocks, c.Button(ctx, solver.Say("assign.title.confirm"), targetOf(o)), editButton(ctx, c))
	})
}

func editButton(ctx context.Context, c dispatch.Call) chat.Buttons {
	return c.Button(ctx, solver.Say("form.edit"), c.Target().InForm())
}
