package bot

import (
	"cmp"
	"context"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// call is one use of a command, whichever way it came.
type call struct {
	chat.Origin
	// Printer speaks the language of the reply.
	locale.Printer

	command *command
	args    chat.Args
	// problem is the one that the command or its argument names, or nil.
	problem *solver.Problem
	// brought is set instead if that is not a built-in one.
	brought *brought

	attachments []chat.Attachment
	// posting is set if the call is a message.
	posting chat.Posting
	// quoted fetches the message that the call is about, and may be nil.
	quoted func(context.Context) (chat.Content, error)
	// overheard are the inputs of a message that was not addressed to the bot.
	overheard []paste.Input

	// clicked is set if the call came from a button or a form.
	clicked bool
	// unnamed is set if the call names no command, so that its content decides.
	unnamed bool
	// aloud makes a private command's reply public.
	aloud bool
	// patience, if set, is a context without the call's deadline, for a caller who waits.
	patience context.Context
	// exposed is set if the channel would see even a private reply.
	exposed bool

	// unclaimed is the database's error if the event could not be recorded.
	unclaimed error

	// saved maps the values that were stored for buttons to their digests.
	saved map[string]string

	chosen store.Languages
	// platformLang is what the platform says of the user, once it has been asked.
	platformLang *chat.Lang
}

func (c *call) set(name, value string) { c.args = withArg(c.args, name, value) }

// withArg returns a copy of args in which name has that value, or with an empty
// value none.
func withArg(args chat.Args, name, value string) chat.Args {
	args = slices.DeleteFunc(slices.Clone(args), func(arg chat.Arg) bool { return arg.Name == name })
	if value == "" {
		return args
	}
	return append(args, arg(name, value))
}

func arg(name, value string) chat.Arg { return chat.Arg{Name: name, Value: value} }

// text returns what was given for the command's text parameter.
func (c *call) text() string {
	param, _ := c.command.textParam()
	return c.args.Get(param.Name.String())
}

// task returns the call's problem, as an assignment would hold it. It is zero if there is none.
func (c *call) task() study.Task {
	switch {
	case c.problem != nil:
		return study.Task{Problem: c.problem.ID}
	case c.brought != nil:
		return study.Task{Problem: c.brought.ID, Title: c.brought.Name()}
	}
	return study.Task{}
}

// hasMaterial reports whether a file or another message may hold the input.
func (c *call) hasMaterial() bool { return len(c.attachments) > 0 || c.quoted != nil }

func (c *call) usage() string { return c.command.Name() + c.command.Usage(c.Lang) }

func (c *call) commandName() string {
	if c.command == nil {
		return "none"
	}
	return c.command.Name()
}

// say makes a reply of paragraphs.
func (c *call) say(texts ...solver.Text) chat.Reply {
	var reply chat.Reply
	for _, text := range texts {
		reply.Blocks = append(reply.Blocks, c.Paragraph(text))
	}
	return reply
}

// lines words texts as one paragraph with a line for each.
func (c *call) lines(texts ...solver.Text) chat.Paragraph {
	var paragraph chat.Paragraph
	for i, text := range texts {
		if i > 0 {
			paragraph = append(paragraph, chat.Plain("\n"))
		}
		paragraph = append(paragraph, c.Paragraph(text)...)
	}
	return paragraph
}

// language picks the space's language for what the channel will read, and the
// user's for what they alone will.
func (b *Bot) language(ctx context.Context, c *call, public bool) chat.Lang {
	if (public || c.exposed) && !c.Direct && c.chosen.Space != "" {
		return c.chosen.Space
	}
	if c.chosen.User != "" {
		return c.chosen.User
	}
	if c.platformLang == nil {
		lang, _ := locale.Parse(c.Facts.Locale(ctx))
		c.platformLang = &lang
	}
	return cmp.Or(*c.platformLang, c.chosen.Space, b.lang)
}

// speak sets the language of what is worded from now on.
func (b *Bot) speak(ctx context.Context, c *call, public bool) {
	c.Printer = b.texts.In(b.language(ctx, c, public))
}
