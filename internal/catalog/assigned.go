package catalog

import (
	"slices"
	"strings"

	"moobot/internal/catalog/ref"
	"moobot/internal/locale"
	"moobot/internal/study"
	"moobot/solver"
)

// Find returns the one problem that a name means to the caller: a button's key, a
// label such as 2a, a name that [View.Lookup] knows, or an assigned link by its address
// or its title. Any error is an [*Error].
func (v View) Find(name string) (*Problem, error) {
	name = strings.TrimSpace(name)
	if problem := v.Reserved(name); problem != nil {
		return problem, nil
	}
	if task, ok := v.assignedAs(name); ok {
		return v.OfTask(task)
	}
	if problem := v.byKey(name); problem != nil {
		return problem, nil
	}
	if task, ok := v.byFormerKey(name); ok {
		return v.OfTask(task)
	}
	found := v.Lookup(name)
	if len(found) > 1 {
		return nil, Ambiguous(name, found)
	}
	if len(found) == 1 {
		return v.preferAssigned(name, found[0]), nil
	}
	return v.linkTitled(name)
}

// OfTask returns an assigned problem. Any error is an [*Error].
func (v View) OfTask(task study.Task) (*Problem, error) {
	if problem := v.visible(task); problem != nil {
		return problem, nil
	}
	return nil, &Error{Text: solver.Say("assign.gone").Nest("problem", v.Name(task))}
}

// preferAssigned keeps an upload from taking the title of a problem that the group was set.
func (v View) preferAssigned(title string, found *Problem) *Problem {
	if found.Ref.Source != ref.Upload || found.Ref.ID == title {
		return found
	}
	for _, task := range v.assigned() {
		if problem := v.visible(task.Task); problem != nil && problem.isTitled(title) {
			return problem
		}
	}
	return found
}

// labelled is a task with its label.
type labelled struct {
	study.Task
	label string
}

// assigned returns the group's tasks, those of the latest assignment first.
func (v View) assigned() (tasks []labelled) {
	for _, a := range slices.Backward(v.assignments()) {
		for i, task := range a.Tasks {
			tasks = append(tasks, labelled{task, a.Label(i)})
		}
	}
	return tasks
}

func (v View) assignedAs(name string) (study.Task, bool) {
	isKey := IsKey(name)
	link := ref.OfLink(strings.TrimSuffix(name, "/"))
	for _, task := range v.assigned() {
		switch {
		case strings.EqualFold(name, task.label),
			task.Problem == link,
			// Older buttons hold the digest of the id alone.
			isKey && (name == v.Key(task.Problem) || name == keyOf(task.Problem.ID)):
			return task.Task, true
		}
	}
	return study.Task{}, false
}

func (v View) byKey(key string) *Problem {
	if !IsKey(key) {
		return nil
	}
	for _, problem := range slices.Concat(v.shipped, v.added()) {
		if v.Key(problem.Ref) == key {
			return problem
		}
	}
	if entry := v.folderKeys()[key]; entry != nil {
		return v.ofFound(entry)
	}
	return v.courseByKey(key)
}

// linkTitled finds an assigned link by its title, or by the start of it.
func (v View) linkTitled(name string) (*Problem, error) {
	const shortestStart = 3
	var fitting []study.Task
	var labels []string
	for _, task := range v.assigned() {
		if task.Problem.Source != ref.Link {
			continue
		}
		title := titleOfLink(task.Task)
		if strings.EqualFold(name, title) {
			return v.ofLink(task.Task), nil
		}
		starts := len(name) >= shortestStart && strings.HasPrefix(strings.ToLower(title), strings.ToLower(name))
		if starts && !slices.Contains(fitting, task.Task) {
			fitting = append(fitting, task.Task)
			labels = append(labels, task.label+" "+title)
		}
	}
	switch {
	case len(fitting) == 1:
		return v.ofLink(fitting[0]), nil
	case len(fitting) > 1:
		return nil, &Error{Text: solver.Say("assign.several").With("found", solver.Clip(name, 40)).With("labels", locale.List(labels))}
	case IsKey(name):
		return nil, &Error{Text: solver.Say("assign.no_longer")}
	case study.IsLabel(name):
		return nil, &Error{Text: solver.Say("assign.no_label").With("label", name)}
	}
	return nil, v.Unknown(name)
}

// CutLinkTitle takes the longest title of an assigned link off the front of a text.
func (v View) CutLinkTitle(text string) (link *Problem, rest string) {
	longest := 0
	rest = text
	for _, task := range v.assigned() {
		title := titleOfLink(task.Task)
		n := len(title)
		if task.Problem.Source != ref.Link || n <= longest || n > len(text) {
			continue
		}
		endsWord := n == len(text) || text[n] <= ' '
		if endsWord && strings.EqualFold(text[:n], title) {
			longest = n
			link = v.ofLink(task.Task)
			rest = text[n:]
		}
	}
	return link, rest
}

// label returns a problem's label in the latest assignment that has it, or "".
func (v View) label(problem ref.Problem) string {
	for _, task := range v.assigned() {
		if task.Problem == problem {
			return task.label
		}
	}
	return ""
}

// unlabelled returns the name of the problem that a label stands for, and any other name as it is.
func (v View) unlabelled(name string) string {
	if task, ok := v.assignedAs(name); ok && study.IsLabel(name) {
		return v.TypedName(task.Problem)
	}
	return name
}
