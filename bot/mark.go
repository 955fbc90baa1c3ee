package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// unmarked takes a correction back.
const unmarked = "auto"

var markChoices = []string{string(study.Done), string(study.Late), string(study.Tried), string(study.Excused), string(study.Missing), unmarked}

func (b *Bot) mark(ctx context.Context, c *call) (reply chat.Reply, err error) {
	g, _, err := b.asOrganiser(ctx, c)
	if err != nil {
		return reply, err
	}
	status := study.Status(c.args.Get("status"))
	if c.args.Get("member") == "" || status == "" {
		return reply, refuse(solver.Say("mark.how").With("usage", c.usage()))
	}
	users, err := b.namedMembers(ctx, g, c.args.Get("member"))
	if err != nil {
		return reply, err
	}
	chosen, err := b.tasksToMark(ctx, c, g)
	if err != nil {
		return reply, err
	}
	said := solver.Say("mark.set").Nest("status", study.Cell{Status: status}.Name())
	if status == unmarked {
		status, said = "", solver.Say("mark.cleared")
	}
	var entries []study.Entry
	var lines []solver.Text
	for _, user := range users {
		for _, a := range chosen {
			for _, task := range a.Tasks {
				entries = append(entries, study.Entry{Work: study.Work{User: user, Problem: task.Problem}, Assignment: a.Number})
			}
			lines = append(lines, said.With("name", b.knownName(ctx, g.Space, user)).Num("number", a.Number).With("problems", b.taskNames(c, a.Tasks)))
		}
	}
	return chat.Reply{Blocks: withButtons([]chat.Block{c.lines(lines...)}, b.boardButton(ctx, c, chosen[0]))}, b.store.Mark(ctx, g, entries, status)
}

// tasksToMark returns assignments, cut down to the tasks that the call names: all the
// current ones, one by its number, or one problem where it was assigned last.
func (b *Bot) tasksToMark(ctx context.Context, c *call, g study.Group) ([]study.Assignment, error) {
	assignments, err := b.store.Assignments(ctx, g)
	name := strings.Trim(c.args.Get("problem"), "<#> ")
	switch {
	case err != nil:
		return nil, err
	case len(assignments) == 0:
		return nil, refuse(solver.Say("board.nothing"))
	case name == "":
		return study.Current(assignments, b.now()), nil
	}
	for _, a := range assignments {
		if name == strconv.Itoa(a.Number) {
			return []study.Assignment{a}, nil
		}
		for i := range a.Tasks {
			if strings.EqualFold(name, a.Label(i)) {
				a.Tasks = a.Tasks[i : i+1]
				return []study.Assignment{a}, nil
			}
		}
	}
	task, err := b.namedTask(ctx, c, g)
	if err != nil {
		return nil, err
	}
	for _, a := range slices.Backward(assignments) {
		if a.Has(task.Problem) {
			a.Tasks = []study.Task{task}
			return []study.Assignment{a}, nil
		}
	}
	return nil, refuse(solver.Say("mark.not_assigned").Nest("problem", b.taskName(task)))
}
