package dispatch

import (
	"context"

	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/internal/study"
)

// Call is one use of a route, whichever way it came. It is a value: the methods
// that refine it return a copy.
type Call struct {
	chat.Origin
	// Printer words the reply; see [Call.For].
	locale.Printer
	// Catalog holds the problems that the caller can name.
	Catalog catalog.View
	// Problem is the one that the call is about, or nil.
	Problem *catalog.Problem

	// Attachments are downloaded once, however often they are read.
	Attachments []chat.Attachment
	// Posting is set if the call is a message.
	Posting chat.Posting
	// Pasted are the inputs of a message that was not addressed to the bot.
	Pasted []paste.Input

	// Clicked is set if the call came from a button or a form.
	Clicked bool
	// Unnamed is set if the call names no command, so that its content decides.
	Unnamed bool
	// NoPrivateReply is set if the channel would see even a private reply.
	NoPrivateReply bool
	// WaitCtx is set for a caller who waits for slow work. It lacks the call's deadline.
	WaitCtx context.Context

	d       *Dispatcher
	command *Entry
	target  Target
	*request
}

// request is what all copies of a call share, which is mostly what need not be asked for twice.
type request struct {
	// commandName is for the log and the metrics.
	commandName string
	// gate is where the call has its place, or nil, and read counts the bytes that it has taken in.
	gate *gate
	read int
	// claimErr is the database's error if the event could not be recorded.
	claimErr error
	// quoted fetches the message that the call is about, and may be nil.
	quoted func(context.Context) (chat.Content, error)
	// saved maps the values that were stored for buttons to their digests.
	saved  map[string]string
	chosen store.Languages
	// unslashed is the text of a message that has no slash and is no phrase.
	unslashed string
	// written is the language of the message that led to the call, if that is known.
	written chat.Lang
	// platformLang is what the platform says of the user, once it has been asked.
	platformLang *chat.Lang
}

func (d *Dispatcher) newCall(from chat.Origin, content chat.Content) Call {
	return Call{
		Origin:      from,
		Printer:     d.texts.In(d.lang),
		Attachments: readOnce(content.Attachments),
		Posting:     content.Posting,
		d:           d,
		request:     &request{commandName: "none"},
	}
}

func (c Call) routedTo(target Target) Call {
	c.command = c.d.endpoint(target.route).command
	c.target = target
	c.commandName = c.command.Name()
	return c
}

// Target returns what repeats the call, in private.
func (c Call) Target() Target {
	target := c.target
	target.share = false
	return target
}

// As returns the call as one that its buttons and forms can repeat. A handler uses it
// once it has read what came as a file or as another message.
func (c Call) As(target Target) Call {
	target.options = c.target.options
	return c.routedTo(target)
}

// About returns the call with its problem settled. That may be nil.
func (c Call) About(problem *catalog.Problem) Call {
	c.Problem = problem
	if problem != nil {
		c.target = c.target.with(problemArg, c.Key(problem))
	}
	return c
}

// Key names a problem in a button's arguments. A nil problem gives "".
func (c Call) Key(problem *catalog.Problem) string { return c.Catalog.KeyOf(problem) }

// Text returns what was given for the first parameter that takes text.
func (c Call) Text() string {
	param, _ := c.command.textParam()
	return c.target.args.Get(param.Name.String())
}

// Usage spells the command with its parameters.
func (c Call) Usage() string { return c.command.Name() + c.command.Usage(c.Lang) }

// Commands returns the command table.
func (c Call) Commands() Table { return c.d.table }

// ClaimError is the database's error if the event could not be recorded, in which
// case another process may be answering it too.
func (c Call) ClaimError() error { return c.claimErr }

// viewOfCaller has the labels of the group that the caller's work would count for.
func (c Call) viewOfCaller(ctx context.Context) catalog.View {
	return c.view(ctx, func() study.Group { return c.d.groups.Usual(ctx, c.Origin, c.User) })
}

func (c Call) view(ctx context.Context, group func() study.Group) catalog.View {
	return c.d.catalog.View(catalog.Scope{
		Uploads: func() []catalog.Upload {
			return c.d.catalog.Uploads(ctx, c.d.groups.VisibleSpaces(ctx, c.Origin)...)
		},
		Assignments: func() []study.Assignment {
			assignments, _ := c.d.store.Assignments(ctx, group()) // the store logs its failures, and other names still work
			return assignments
		},
		FormerLinks: func() []string {
			links, _ := c.d.store.FormerLinks(ctx, group().Space) // likewise
			return links
		},
		BeforeLargeRead: c.BecomeLarge,
	})
}
