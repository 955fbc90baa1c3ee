package dispatch

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// Incomplete returns an error that asks for what the call lacks: its problem with
// buttons, or its text with a form.
func (c Call) Incomplete() error {
	return &refusal{call: &c, kind: ErrIncomplete, word: func(ctx context.Context, c Call) chat.Reply {
		if c.Problem == nil && c.target.args.Get(problemArg) == "" && c.command.needsProblem() {
			return c.askForProblem(ctx)
		}
		return c.askForText(ctx)
	}}
}

func (c Call) askForProblem(ctx context.Context) chat.Reply {
	buttons := c.ProblemButtons(ctx)
	if c.command.declared.OffersAssigned {
		buttons = append(buttons, c.assignedButtons(ctx)...)
	}
	prompt := c.Paragraphs(solver.Say("form.which").With("usage", c.Usage()))
	return chat.Reply{Blocks: chat.WithButtons(prompt, buttons)}
}

// ProblemButtons repeat the call for each shipped problem.
func (c Call) ProblemButtons(ctx context.Context) (buttons chat.Buttons) {
	for _, problem := range c.Catalog.Shipped() {
		buttons = append(buttons, c.Button(ctx, problem.Name, c.About(problem).Target())...)
	}
	return buttons
}

// assignedButtons repeat the call for the open problems that ProblemButtons leaves out.
func (c Call) assignedButtons(ctx context.Context) (buttons chat.Buttons) {
	const most = 10
	var offered []string
	for _, problem := range c.Catalog.Shipped() {
		offered = append(offered, c.Key(problem))
	}
	for _, a := range study.Open(c.Catalog.Assignments(), c.d.now()) {
		for _, task := range a.Tasks {
			key := c.Catalog.Key(task.Problem)
			if slices.Contains(offered, key) || len(buttons) == most {
				continue
			}
			offered = append(offered, key)
			buttons = append(buttons, c.Button(ctx, c.Catalog.Name(task), c.Target().with(problemArg, key))...)
		}
	}
	return buttons
}

// askForText returns the form for the call's text parameters, with a button that
// opens it for where a form cannot open at once.
func (c Call) askForText(ctx context.Context) chat.Reply {
	reply := c.Reply(c.prompt())
	if !c.fitsForm() {
		return reply
	}
	form := c.Form(ctx, c.Target(), c.fields()...)
	if form == nil {
		return reply
	}
	if c.Problem != nil {
		form.Title = c.Plain(c.Problem.Name)
	}
	if label := c.command.declared.FileLabel; !label.IsZero() {
		form.File = c.Plain(label)
	}
	reply.Form = form
	reply.Blocks = chat.WithButtons(reply.Blocks, c.Button(ctx, solver.Say("form.open"), c.Target().InForm()))
	return reply
}

func (c Call) prompt() solver.Text {
	if needs := c.command.declared.Needs; !needs.IsZero() {
		return needs.With("usage", c.Usage())
	}
	for _, field := range c.fields() {
		if field.Value == "" && c.Text() != "" {
			return solver.Say("form.needed_too").With("name", field.Label)
		}
	}
	if c.Problem.Native() != nil {
		return solver.Say("form.needed_for").Nest("problem", c.Problem.Name).With("usage", c.Usage())
	}
	return solver.Say("form.needed").With("usage", c.Usage())
}

func (c Call) fields() (fields []chat.Field) {
	for _, param := range c.command.Params {
		if !param.TakesText() {
			continue
		}
		name := param.Name.String()
		fields = append(fields, chat.Field{
			Name:      name,
			Label:     param.Name[c.Lang],
			Example:   param.Help[c.Lang],
			Value:     c.target.args.Get(name),
			Multiline: param.Kind == chat.LongParam,
		})
	}
	// A command that does not say what it needs takes an input first.
	if native := c.Problem.Native(); native != nil && fields != nil && c.command.declared.Needs.IsZero() {
		fields[0].Example = cmp.Or(strings.TrimSpace(native.Example), fields[0].Example)
	}
	return fields
}

func (c Call) fitsForm() bool {
	return !slices.ContainsFunc(c.target.args, func(arg chat.Arg) bool { return utf8.RuneCountInString(arg.Value) > chat.MaxField })
}

// Ask returns an error that asks for some of a target's arguments, in a form with
// pickers. fields gets the call in the user's own language.
func (c Call) Ask(prompt solver.Text, target Target, fields func(Call) []chat.Field) error {
	return &refusal{call: &c, word: func(ctx context.Context, c Call) chat.Reply {
		reply := c.Reply(prompt)
		reply.Form = c.Form(ctx, target, fields(c)...)
		if reply.Form != nil {
			reply.Blocks = chat.WithButtons(reply.Blocks, c.FormButton(ctx, solver.Say("form.choose"), c.Target()))
		}
		return reply
	}}
}

// Form returns a form that calls a target with the values of some fields, or nil if
// the database cannot keep the target.
func (c Call) Form(ctx context.Context, target Target, fields ...chat.Field) *chat.Form {
	target.form = false
	for _, field := range fields {
		target = target.with(field.Name, "")
	}
	action, err := c.action(ctx, target)
	if err != nil {
		c.d.log.WarnContext(ctx, "a form was left out", "route", target.route, "error", err)
		return nil
	}
	return &chat.Form{Title: c.command.Names[0][c.Lang], Submit: c.Plain(solver.Say("form.submit")), Action: action, Fields: fields}
}

// FormButton is [Call.Button] for a target whose handler answers with a form.
func (c Call) FormButton(ctx context.Context, label solver.Text, target Target) chat.Buttons {
	buttons := c.Button(ctx, label, target)
	for i := range buttons {
		buttons[i].OpensForm = true
	}
	return buttons
}

// MembersField is a field in which members are picked.
func (c Call) MembersField(name string) chat.Field {
	const most = 25 // as on Discord
	return chat.Field{Name: name, Label: c.Plain(solver.Say("param.people.name")), Members: most}
}

// OfferEdit adds to a refusal a button that brings back what was typed, since a
// platform forgets the text of a command or a form once it is sent.
func (c Call) OfferEdit(word func(Call) []chat.Block) error {
	return &refusal{call: &c, word: func(ctx context.Context, c Call) chat.Reply {
		blocks := word(c)
		if c.Text() != "" && c.fitsForm() {
			blocks = chat.WithButtons(blocks, c.Button(ctx, solver.Say("form.edit"), c.Target().InForm()))
		}
		return chat.Reply{Blocks: blocks}
	}}
}

// Mendable is [Refuse] with the button of [Call.OfferEdit].
func (c Call) Mendable(texts ...solver.Text) error {
	return c.OfferEdit(func(c Call) []chat.Block { return c.Paragraphs(texts...) })
}
