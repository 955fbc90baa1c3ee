package bot

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// assignmentPost echoes an assignment in full, with all that a member needs to start on it.
func (b *Bot) assignmentPost(ctx context.Context, a assigning, made study.Assignment, title solver.Text) (chat.Reply, error) {
	members, err := b.store.Members(ctx, a.group)
	if err != nil {
		return chat.Reply{}, err
	}
	heading := a.lines(title.Num("number", made.Number), solver.Say("assign.due").Nest("time", a.calendar.Spell(made.Due)))
	notes := []solver.Text{solver.Say("assign.roster").Count(len(members))}
	if len(members) == 0 {
		notes[0] = solver.Say("assign.no_roster")
	}
	if !made.Given.Equal(a.now) { // a change brings no new reminder
		notes = nil
	}
	notes = append(notes, b.warnings(ctx, a.call, made.Tasks)...)
	if a.Facts.Hearing(ctx) == chat.NotInvited {
		notes = append(notes, solver.Say("assign.not_invited"))
	}
	blocks := withButtons(append([]chat.Block{heading, b.taskList(a.call, made)}, a.say(notes...).Blocks...), b.taskButtons(ctx, a.call, made.Tasks))
	return chat.Reply{Blocks: withButtons(blocks, b.rosterButtons(ctx, a.call), b.boardButton(ctx, a.call, made))}, nil
}

// warnings name the tasks from folders that cannot be judged, or have no statement.
func (b *Bot) warnings(ctx context.Context, c *call, tasks []study.Task) (notes []solver.Text) {
	var unstated []study.Task
	for _, task := range tasks {
		found := b.broughtAs(ctx, c, task.Problem)
		if task.Title == "" || task.IsLink() || len(found) != 1 {
			continue
		}
		problem, err := found[0].Open()
		if fault, ok := errors.AsType[*folder.Fault](err); ok {
			notes = append(notes, faultText(task.Title, fault))
		}
		if err != nil {
			continue
		} else if problem.Unsupported != nil {
			notes = append(notes, faultText(task.Title, problem.Unsupported))
		}
		if statement, _ := b.statementOf(ctx, c, problem); statement.Name == "" { // a broken one is as good as none
			unstated = append(unstated, task)
		}
	}
	if unstated != nil {
		notes = append(notes, solver.Say("folder.unstated").With("problems", b.taskNames(c, unstated)))
	}
	return notes
}

// taskList has a line for each task, with its label and the way to its statement.
func (b *Bot) taskList(c *call, a study.Assignment) (list chat.Paragraph) {
	for i, task := range a.Tasks {
		if i > 0 {
			list = append(list, chat.Plain("\n"))
		}
		source := chat.Span{Kind: chat.CommandSpan, Text: "problem " + task.Problem}
		if task.IsLink() {
			source = chat.Span{Kind: chat.LinkSpan, Text: task.Problem}
		}
		list = append(list, chat.Plain(a.Label(i)+" "), chat.Bold(c.Plain(b.taskName(task))), chat.Plain(" "), source)
	}
	return list
}

func (b *Bot) taskButtons(ctx context.Context, c *call, tasks []study.Task) (buttons chat.Buttons) {
	for _, task := range tasks {
		label, tick := solver.Say("assign.button.submit"), ""
		if task.IsLink() {
			label, tick = solver.Say("assign.button.done"), "1"
		}
		buttons = append(buttons, b.button(ctx, c, label.With("problem", solver.Clip(c.Plain(b.taskName(task)), 24)),
			"submit", arg("problem", taskRef(task)), arg(tickArg, tick))...)
	}
	return buttons
}

func (b *Bot) taskNames(c *call, tasks []study.Task) string {
	names := make([]string, len(tasks))
	for i, task := range tasks {
		names[i] = c.Plain(b.taskName(task))
	}
	return strings.Join(names, ", ")
}

func (b *Bot) assignmentLine(c *call, calendar study.Calendar, a study.Assignment) chat.Paragraph {
	return c.Paragraph(solver.Say("assign.line").Num("number", a.Number).With("problems", b.taskNames(c, a.Tasks)).Nest("time", calendar.Spell(a.Due)))
}

func (b *Bot) extendButtons(ctx context.Context, c *call, a study.Assignment, days ...int) (buttons chat.Buttons) {
	for _, n := range days {
		buttons = append(buttons, b.button(ctx, c, solver.Say("assign.button.extend").Num("number", a.Number).Count(n), "assign",
			arg(verbArg, "extend"), arg(numberArg, strconv.Itoa(a.Number)), arg("deadline", strconv.Itoa(n)+"d"),
			arg(wasArg, strconv.FormatInt(a.Due.Unix(), 10)))...)
	}
	return buttons
}

// listAssignments is an organiser's private overview.
func (b *Bot) listAssignments(ctx context.Context, a assigning) (chat.Reply, error) {
	open := study.Open(a.assignments, a.now)
	if len(open) == 0 {
		return chat.Reply{}, errIncomplete
	}
	b.speak(ctx, a.call, false)
	var blocks []chat.Block
	for _, o := range open {
		blocks = withButtons(append(blocks, b.assignmentLine(a.call, a.calendar, o)), b.extendButtons(ctx, a.call, o, 1, 7))
	}
	blocks = append(blocks, a.Paragraph(solver.Say("assign.amend_how").Num("number", open[0].Number)))
	return chat.Reply{Blocks: withButtons(blocks, b.reopenButton(ctx, a.call, solver.Say("assign.button.new"))), Private: true}, nil
}
