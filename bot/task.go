package bot

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (b *Bot) taskName(task study.Task) solver.Text {
	return task.Name(func(id string) solver.Text {
		if problem := b.problems.Find(id); problem != nil {
			return problem.Title()
		} else if found := b.library.Find(id); len(found) == 1 {
			return solver.Literal(found[0].Name())
		}
		return solver.Literal(id)
	})
}

// taskRef names a task on a button. Unlike its label, it survives a change of the assignment.
func taskRef(task study.Task) string {
	if task.IsLink() {
		return "~" + store.Digest(task.Problem)[:8]
	}
	return task.Problem
}

var taskLabel = regexp.MustCompile(`(?i)^\d{1,4}[a-j]$`)

// assigned returns the tasks that a name fits, and their labels. A label, a link or a
// whole title fits one; the start of a link's title may fit several.
func assigned(assignments []study.Assignment, name string) (tasks []study.Task, labels []string) {
	for _, a := range slices.Backward(assignments) {
		for i, task := range a.Tasks {
			if strings.EqualFold(name, a.Label(i)) || task.IsLink() && (name == taskRef(task) || name == task.Problem || strings.EqualFold(name, task.Title)) {
				return []study.Task{task}, []string{a.Label(i)}
			}
			if task.IsLink() && len(name) > 2 && strings.HasPrefix(strings.ToLower(task.Title), strings.ToLower(name)) && !slices.Contains(tasks, task) {
				tasks, labels = append(tasks, task), append(labels, a.Label(i)+" "+task.Title)
			}
		}
	}
	return tasks, labels
}

// assignedButtons offer a submission the open problems that are not built in.
func (b *Bot) assignedButtons(ctx context.Context, c *call) (buttons chat.Buttons) {
	const most = 10
	if c.command.Name() != "submit" {
		return nil
	}
	assignments, _ := b.store.Assignments(ctx, b.groupsFor(ctx, c, c.User)[0]) // the problem can still be typed
	var offered []string
	for _, a := range assignments {
		for _, task := range a.Tasks {
			if a.IsOpen(b.now()) && b.problems.Find(task.Problem) == nil && !slices.Contains(offered, task.Problem) && len(offered) < most {
				offered = append(offered, task.Problem)
				buttons = append(buttons, b.again(ctx, c, b.taskName(task), arg("problem", taskRef(task)))...)
			}
		}
	}
	return buttons
}

// namedTask returns the problem that a call names: an assigned one by its label, one in
// the catalogue, or an assigned link. It is zero if none is named.
func (b *Bot) namedTask(ctx context.Context, c *call, g study.Group) (study.Task, error) {
	name := strings.TrimSpace(c.args.Get("problem"))
	if task := c.task(); task.Problem != "" || name == "" {
		return task, nil
	}
	assignments, _ := b.store.Assignments(ctx, g) // the catalogue still serves
	tasks, labels := assigned(assignments, name)
	if taskLabel.MatchString(name) && len(tasks) == 1 {
		name = tasks[0].Problem
	}
	var err error
	if len(tasks) != 1 || !tasks[0].IsLink() || tasks[0].Problem != name { // an assigned link wins over a folder's
		err = b.resolve(ctx, c, name)
	}
	switch {
	case err != nil || c.task().Problem != "":
		return c.task(), err
	case len(tasks) == 1 && tasks[0].IsLink():
		c.set("problem", taskRef(tasks[0]))
		return tasks[0], nil
	case len(tasks) > 1:
		return study.Task{}, refuse(solver.Say("assign.several").With("found", solver.Clip(name, 40)).With("labels", listNames(labels)))
	case strings.HasPrefix(name, "~"):
		return study.Task{}, refuse(solver.Say("assign.no_longer"))
	}
	return study.Task{}, b.unknownProblem(name)
}

// resolveKnown makes the named problem the call's, and refuses one that the bot does not have.
func (b *Bot) resolveKnown(ctx context.Context, c *call) error {
	task, err := b.namedTask(ctx, c, b.groupsFor(ctx, c, c.User)[0])
	if task.IsLink() {
		return refuse(solver.Say("assign.elsewhere").With("problem", task.Title))
	}
	return err
}
