package organise

import (
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/solver"
)

// assignmentPost echoes an assignment in full, with all that a member needs to start on it.
func assignmentPost(ctx context.Context, c dispatch.Call, calendar study.Calendar, a study.Assignment, read deadline.Deadline,
	title solver.Text, notes ...solver.Text,
) chat.Reply {
	notes = append(notes, warnings(ctx, c, a.Tasks)...)
	heading := c.Lines(title.Num("number", a.Number), solver.Say("assign.due").Nest("time", calendar.SpellInFull(a.Due)))
	blocks := slices.Concat([]chat.Block{heading, taskList(c, a)}, guessNote(ctx, c, calendar, a, read), c.Paragraphs(notes...))
	blocks = chat.WithButtons(blocks, taskButtons(ctx, c, a.Tasks))
	blocks = chat.WithButtons(blocks, rosterButtons(ctx, c), boardButton(ctx, c, a))
	return chat.Reply{Blocks: blocks}
}

// warnings name the tasks that cannot be judged though they have tests, or have no statement.
func warnings(ctx context.Context, c dispatch.Call, tasks []study.Task) (notes []solver.Text) {
	var unstated []study.Task
	for _, task := range tasks {
		problem, err := c.Catalog.OfTask(task)
		if err != nil || problem.Tests == nil {
			continue
		}
		if fault, ok := errors.AsType[*catalog.Error](problem.Tests.Ready(ctx)); ok {
			notes = append(notes, fault.Text)
			if !fault.Unsupported {
				continue
			}
		}
		statement, _ := problem.Statement(ctx, c.Lang) // a broken one is as good as none
		if statement.IsMissing() {
			unstated = append(unstated, task)
		}
	}
	if unstated != nil {
		notes = append(notes, solver.Say("folder.unstated").With("problems", taskNames(c, unstated)))
	}
	return notes
}

// taskList has a line for each task, with its label and the way to its statement.
func taskList(c dispatch.Call, a study.Assignment) (list chat.Paragraph) {
	for i, task := range a.Tasks {
		if i > 0 {
			list = append(list, chat.Plain("\n"))
		}
		statement := chat.Span{Kind: chat.LinkSpan, Text: c.Catalog.Link(task)}
		if statement.Text == "" {
			statement = chat.Span{Kind: chat.CommandSpan, Text: "problem " + c.Catalog.TypedName(task.Problem)}
		}
		list = append(list, chat.Plain(a.Label(i)+" "), chat.Bold(taskName(c, task)), chat.Plain(" "), statement)
	}
	return list
}

func taskButtons(ctx context.Context, c dispatch.Call, tasks []study.Task) (buttons chat.Buttons) {
	for _, task := range tasks {
		key := c.Catalog.Key(task.Problem)
		label := solver.Say("assign.button.submit")
		target := route.Submit.To(route.SubmitArgs{Problem: key})
		if c.Catalog.Link(task) != "" {
			label = solver.Say("assign.button.done")
			target = route.Tick.To(route.PostedArgs{Problem: key})
		}
		buttons = append(buttons, c.Button(ctx, label.With("problem", solver.Clip(taskName(c, task), 24)), target)...)
	}
	return buttons
}

func taskName(c dispatch.Call, task study.Task) string { return c.Plain(c.Catalog.Name(task)) }

func taskNames(c dispatch.Call, tasks []study.Task) string {
	names := make([]string, len(tasks))
	for i, task := range tasks {
		names[i] = taskName(c, task)
	}
	return strings.Join(names, ", ")
}

// taskKey says which label is which task.
func taskKey(c dispatch.Call, a study.Assignment) solver.Text {
	keys := make([]string, len(a.Tasks))
	for i, task := range a.Tasks {
		keys[i] = a.Label(i) + " " + taskName(c, task)
	}
	return solver.Literal(strings.Join(keys, " · "))
}

// line sums an assignment up in a list.
func (a assigning) line(c dispatch.Call, listed study.Assignment) chat.Paragraph {
	line := solver.Say("assign.line").Num("number", listed.Number).With("problems", taskNames(c, listed.Tasks))
	return c.Paragraph(line.Nest("time", a.calendar.Spell(listed.Due, a.now)))
}
