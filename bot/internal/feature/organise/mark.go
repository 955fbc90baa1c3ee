package organise

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

type markArgs struct {
	Member string `arg:"member"`
	// Problem may also be an assignment's number.
	Problem string `arg:"problem"`
	Status  string `arg:"status"`
}

// unmarked takes a correction back.
const unmarked = "auto"

var markChoices = dispatch.Choices(
	string(study.Done), string(study.Late), string(study.Tried), string(study.Excused), string(study.Missing), unmarked)

func (f Feature) mark(ctx context.Context, c dispatch.Call, args markArgs) (chat.Reply, error) {
	g := f.Groups.Nearest(ctx, c.Origin)
	c = c.In(ctx, g)
	if args.Member == "" || args.Status == "" {
		return chat.Reply{}, f.askToMark(c, args)
	}
	users, err := f.namedMembers(ctx, c, g, args.Member)
	if err != nil {
		return chat.Reply{}, err
	}
	chosen, err := f.tasksToMark(ctx, c, g, strings.Trim(args.Problem, "<#> "))
	if err != nil {
		return chat.Reply{}, err
	}
	status := study.Status(args.Status)
	said := solver.Say("mark.set").Nest("status", study.Cell{Status: status}.Name())
	if status == unmarked {
		status = ""
		said = solver.Say("mark.cleared")
	}
	var entries []study.Entry
	var lines []solver.Text
	for _, user := range users {
		name := f.Groups.KnownName(ctx, g.Space, user)
		for _, a := range chosen {
			entries = append(entries, entriesOf(user, a)...)
			lines = append(lines, said.With("name", name).Num("number", a.Number).With("problems", taskNames(c, a.Tasks)))
		}
	}
	if err := f.Store.Mark(ctx, g, entries, status); err != nil {
		return chat.Reply{}, fmt.Errorf("marking the board: %w", err)
	}
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, boardButton(ctx, c, chosen[0]))}, nil
}

// askToMark asks for what a call has left out.
func (f Feature) askToMark(c dispatch.Call, args markArgs) error {
	return c.Ask(solver.Say("mark.how").With("usage", c.Usage()), c.Target(), func(c dispatch.Call) (fields []chat.Field) {
		if args.Member == "" {
			fields = append(fields, c.MembersField("member"))
		}
		if tasks := taskChoices(c, study.Current(c.Catalog.Assignments(), f.Now())); args.Problem == "" && tasks != nil {
			fields = append(fields, chat.Field{Name: "problem", Label: c.Plain(solver.Say("param.problem.name")), Choices: tasks})
		}
		if args.Status == "" {
			fields = append(fields, chat.Field{Name: "status", Label: c.Plain(solver.Say("param.status.name")), Choices: statusChoices(c)})
		}
		return fields
	})
}

// taskChoices offers each assignment as a whole, and then its tasks.
func taskChoices(c dispatch.Call, assignments []study.Assignment) (choices []chat.Choice) {
	for _, a := range assignments {
		choices = append(choices, chat.Choice{Label: c.Plain(solver.Say("mark.whole").Num("number", a.Number)), Value: strconv.Itoa(a.Number)})
		for i, task := range a.Tasks {
			choices = append(choices, chat.Choice{Label: a.Label(i) + " " + taskName(c, task), Value: a.Label(i)})
		}
	}
	return choices
}

func statusChoices(c dispatch.Call) (choices []chat.Choice) {
	for _, status := range markChoices {
		choices = append(choices, chat.Choice{Label: c.Plain(solver.Say("choice." + status.Name)), Value: status.Name})
	}
	return choices
}

// entriesOf returns a member's cells of an assignment.
func entriesOf(user chat.UserID, a study.Assignment) (entries []study.Entry) {
	for _, task := range a.Tasks {
		entries = append(entries, study.Entry{Work: study.Work{User: user, Problem: task.Problem}, Assignment: a.Number})
	}
	return entries
}

// tasksToMark returns assignments, cut down to the tasks that a name means: all the
// current ones, one by its number, or one problem where it was assigned last.
func (f Feature) tasksToMark(ctx context.Context, c dispatch.Call, g study.Group, name string) ([]study.Assignment, error) {
	assignments, err := f.Store.Assignments(ctx, g)
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading the assignments: %w", err)
	case len(assignments) == 0:
		return nil, dispatch.Refuse(solver.Say("board.nothing"))
	case name == "":
		return study.Current(assignments, f.Now()), nil
	}
	if whole := numbered(assignments, name); len(whole) > 0 {
		return whole, nil
	}
	for _, a := range assignments {
		for i := range a.Tasks {
			if strings.EqualFold(name, a.Label(i)) {
				a.Tasks = a.Tasks[i : i+1]
				return []study.Assignment{a}, nil
			}
		}
	}
	problem, err := c.Catalog.Find(name)
	if err != nil {
		return nil, err
	}
	for _, a := range slices.Backward(assignments) {
		if a.Has(problem.Ref) {
			a.Tasks = []study.Task{problem.Task()}
			return []study.Assignment{a}, nil
		}
	}
	return nil, dispatch.Refuse(solver.Say("mark.not_assigned").Nest("problem", problem.Name))
}
