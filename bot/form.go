package bot

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"moobot/internal/chat"
	"moobot/solver"
)

// errIncomplete is a handler's way to ask for the problem or the text that a call lacks.
var errIncomplete = errors.New("the call lacks a text")

// reopenArg makes a call open its form, filled with the text that it has.
const reopenArg = "form"

// ask returns the form for a call's text parameters, with a button that opens
// it for where a form cannot open at once.
func (b *Bot) ask(ctx context.Context, c *call) chat.Reply {
	if c.problem == nil && c.args.Get("problem") == "" && c.command.needsProblem() {
		return chat.Reply{Blocks: withButtons(c.say(solver.Say("form.which").With("usage", c.usage())).Blocks, b.problemButtons(ctx, c), b.assignedButtons(ctx, c))}
	}
	form := &chat.Form{Title: c.command.Names[0][c.Lang], Submit: c.Plain(solver.Say("form.submit"))}
	prompt, example := solver.Say("form.needed").With("usage", c.usage()), ""
	if c.command.orFile.Key != "" {
		form.File = c.Plain(c.command.orFile)
	}
	if c.command.needs.Key != "" {
		prompt = c.command.needs.With("usage", c.usage())
	} else if c.problem != nil {
		example = strings.TrimSpace(c.problem.Example)
		prompt = solver.Say("form.needed_for").Nest("problem", c.problem.Title()).With("usage", c.usage())
	}
	if task := c.task(); task.Problem != "" {
		form.Title = c.Plain(b.taskName(task))
	}
	fixed := withArg(c.args, reopenArg, "")
	for _, param := range c.command.Params {
		if name := param.Name.String(); takesText(param) {
			form.Fields = append(form.Fields, chat.Field{
				Name: name, Label: param.Name[c.Lang], Example: cmp.Or(example, param.Help[c.Lang]), Value: c.args.Get(name),
				Multiline: param.Kind == chat.LongParam,
			})
			if c.text() != "" && c.args.Get(name) == "" && c.command.needs.Key == "" {
				prompt = solver.Say("form.needed_too").With("name", param.Name[c.Lang])
			}
			fixed, example = withArg(fixed, name, ""), ""
		}
	}
	reply := c.say(prompt)
	action, err := b.action(ctx, c, c.command.Name(), fixed...)
	if err != nil || !fitsForm(c) {
		return reply
	}
	form.Action, reply.Form = action, form
	reply.Blocks = withButtons(reply.Blocks, b.reopenButton(ctx, c, solver.Say("form.open")))
	return reply
}

// offerEdit adds a button that brings back what was typed, since a platform
// forgets the text of a command or a form once it is sent.
func (b *Bot) offerEdit(ctx context.Context, c *call, blocks []chat.Block) []chat.Block {
	if c.text() == "" || !fitsForm(c) {
		return blocks
	}
	return withButtons(blocks, b.reopenButton(ctx, c, solver.Say("form.edit")))
}

func (b *Bot) reopenButton(ctx context.Context, c *call, label solver.Text) chat.Buttons {
	return opensForm(b.again(ctx, c, label, arg(reopenArg, "1")))
}

func opensForm(buttons chat.Buttons) chat.Buttons {
	for i := range buttons {
		buttons[i].OpensForm = true
	}
	return buttons
}

func fitsForm(c *call) bool {
	for _, arg := range c.args {
		if utf8.RuneCountInString(arg.Value) > chat.MaxField {
			return false
		}
	}
	return true
}
