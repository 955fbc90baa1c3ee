// Package dispatch is the one route that every request takes. A slash command, a
// typed command, a paste, a click and a form each become a [Call] of a [Route].
//
// The dispatcher drops repeats, bounds the work, parses, validates, enforces rights,
// recovers panics and words errors. It knows no feature: each declares its [Command]s.
package dispatch

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"moobot/bot/internal/group"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/locale"
	"moobot/internal/metrics"
	"moobot/internal/paste"
	"moobot/internal/phrase"
	"moobot/internal/store"
	"moobot/solver"
)

const (
	// callTimeout covers downloading an input and solving it.
	callTimeout    = 20 * time.Second
	peersHeadStart = time.Second
)

// Options are what a dispatcher works with. Only Store, Rate and Renames may be zero.
type Options struct {
	Catalog *catalog.Catalog
	Reader  paste.Reader
	Texts   *locale.Bundle
	Groups  group.Directory
	Store   *store.Store
	// Lang is the language when neither the user, the platform nor the space names one.
	Lang chat.Lang
	// Rate is the requests allowed per user and minute, or 0 for no limit.
	Rate int
	// Renames lead from the buttons of earlier releases to today's routes.
	Renames []Rename
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Now     func() time.Time
}

// Dispatcher answers requests. It is safe for concurrent use.
type Dispatcher struct {
	catalog *catalog.Catalog
	groups  group.Directory
	store   *store.Store
	reader  paste.Reader
	texts   *locale.Bundle
	phrases map[chat.Lang]chat.Phrases
	lang    chat.Lang
	metrics *metrics.Metrics
	log     *slog.Logger
	now     func() time.Time

	table                     Table
	routes                    map[string]endpoint
	renames                   []Rename
	pasteCommand, menuCommand *Entry
	// book is compiled when it is first needed, which a slash command never does.
	book func() *phrase.Book

	gates    gates
	rates    *rates
	events   *events
	messages *messages
}

// New returns a dispatcher for some commands.
func New(opts Options, commands []Command) *Dispatcher {
	d := &Dispatcher{
		catalog:  opts.Catalog,
		groups:   opts.Groups,
		store:    opts.Store,
		reader:   opts.Reader,
		texts:    opts.Texts,
		phrases:  map[chat.Lang]chat.Phrases{},
		lang:     opts.Lang,
		metrics:  opts.Metrics,
		log:      opts.Log,
		now:      opts.Now,
		routes:   map[string]endpoint{},
		renames:  opts.Renames,
		gates:    newGates(),
		rates:    newRates(opts.Rate),
		events:   newEvents(opts.Store),
		messages: newMessages(opts.Store),
	}
	for _, lang := range locale.Langs {
		d.phrases[lang] = phrasesIn(d.texts.In(lang))
	}
	d.register(commands)
	return d
}

// Commands returns the command table, for an adapter to register.
func (d *Dispatcher) Commands() []chat.Command {
	commands := make([]chat.Command, len(d.table))
	for i, entry := range d.table {
		commands[i] = entry.Command
	}
	return commands
}

// Handle answers a command, a click or a form. It reports false for a repeated
// event, which must get no second reply.
func (d *Dispatcher) Handle(ctx context.Context, request chat.Request) (chat.Reply, bool) {
	c := d.newCall(request.Origin, request.Content)
	c.Posting = chat.Posting{}
	if request.Patient {
		c.WaitCtx = ctx
	}
	if request.Target != nil {
		c.quoted = func(context.Context) (chat.Content, error) { return *request.Target, nil }
	}
	reply, outcome := d.dispatch(ctx, c, request.ID, func(ctx context.Context, c Call) (Call, error) {
		return d.resolve(ctx, c, request)
	})
	return reply, outcome != metrics.Repeated
}

// resolver gives a call its route and its arguments.
type resolver func(context.Context, Call) (Call, error)

func (d *Dispatcher) resolve(ctx context.Context, c Call, request chat.Request) (Call, error) {
	switch {
	case len(request.Text) > maxInput+maxCommand:
		return c, errInputTooLong
	case request.Action != "":
		return c.fromAction(ctx, request.Action, request.Args)
	case request.Command == "":
		return c.fromMessage(ctx, request.Text, request.Slash)
	}
	command := d.table.Find(request.Command)
	if command == nil {
		return c, UnknownCommand("/" + request.Command)
	}
	return c.fromCommand(ctx, command, request.Args, request.Text)
}

func (d *Dispatcher) dispatch(ctx context.Context, c Call, eventID string, resolve resolver) (chat.Reply, metrics.Outcome) {
	start := d.now()
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	defer c.leave()
	c.Catalog = c.viewOfCaller(ctx)

	reply, err := Recover(func() (chat.Reply, error) { return d.admit(ctx, c, eventID, resolve) })
	// Discord gives an event to every process and takes the first answer, which should
	// come from one that has its database.
	if c.claimErr != nil && d.store.IsShared() && c.WaitCtx == nil {
		c.leave()
		transport.Sleep(ctx, peersHeadStart-d.now().Sub(start))
	}
	outcome := metrics.Answered
	if errors.Is(err, errRepeated) {
		outcome = metrics.Repeated
	} else if err != nil {
		reply, outcome = d.wordError(ctx, c, err)
	}
	if outcome != metrics.Repeated {
		reply.Phrases = c.For(ctx, !reply.Private).Phrases()
	}
	took := d.now().Sub(start)
	d.metrics.Request(c.commandName, outcome, took)
	d.log.InfoContext(ctx, "request", "space", c.Space, "command", c.commandName, "outcome", outcome, "took", took)
	return c.handPlaceTo(reply), outcome
}

// admit runs a call that is new, and within the bounds and the rate.
func (d *Dispatcher) admit(ctx context.Context, c Call, eventID string, resolve resolver) (chat.Reply, error) {
	if !d.events.isNew(c.Space, eventID) {
		return chat.Reply{}, errRepeated
	}
	// The database comes after the gate, so that a flood cannot queue on it.
	if err := c.enter(ctx); err != nil {
		return chat.Reply{}, err
	}
	first, err := d.events.claim(ctx, c.Space, eventID)
	c.claimErr = err
	if !first {
		return chat.Reply{}, errRepeated
	}
	c.ReadLanguages(ctx)
	if !d.rates.allow(c.Origin, d.now()) {
		return chat.Reply{}, errLimited
	}
	reply, err := c.For(ctx, false).answer(ctx, resolve)
	if c.unslashed != "" && isRefusal(err) && !c.Unlisted {
		return c.reconsider(ctx, err)
	}
	return reply, err
}

func (c Call) answer(ctx context.Context, resolve resolver) (chat.Reply, error) {
	c, err := resolve(ctx, c)
	if c.Unlisted && (c.command == nil || !c.command.declared.ServesUnlisted) {
		return chat.Reply{}, Refuse(solver.Say("error.unlisted"))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.run(ctx)
}

// run checks a call that has its route, and hands it to the handler.
func (c Call) run(ctx context.Context) (chat.Reply, error) {
	c, err := c.validated()
	if err != nil {
		return chat.Reply{}, err
	}
	if err := c.makeRoomFor(ctx, c.size()); err != nil {
		return chat.Reply{}, err
	}
	if c.target.form {
		return chat.Reply{}, c.Incomplete()
	}
	declared := c.command.declared
	c = c.For(ctx, declared.Public)
	if declared.Secret && c.NoPrivateReply {
		return c.BehindButton(ctx, solver.Say("private.personal")), nil
	}
	if err := c.authorise(ctx); err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.d.endpoint(c.target.route).run(ctx, c)
	if !declared.Public && !c.Shared() && !reply.Aloud {
		reply.Private = true
	}
	return reply, err
}

// Forward answers a call with another route's reply, under that route's rules.
func (c Call) Forward(ctx context.Context, target Target) (chat.Reply, error) {
	c.Problem = nil
	return c.routedTo(target).run(ctx)
}

// Unasked returns a call with which to word a post that answers no request. An
// empty language is the bot's own.
func (d *Dispatcher) Unasked(space chat.SpaceID, user chat.UserID, lang chat.Lang) Call {
	c := d.newCall(chat.Origin{Space: space, User: user}, chat.Content{})
	c.Catalog = d.catalog.View(catalog.Scope{})
	if lang != "" {
		c.Printer = d.texts.In(lang)
	}
	return c
}
