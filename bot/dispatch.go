package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/metrics"
	"moobot/internal/store"
	"moobot/solver"
)

const (
	// callTimeout covers downloading an input and solving it.
	callTimeout    = 20 * time.Second
	peersHeadStart = time.Second
)

// Handle answers a command, a click or a form. It reports false for a repeated
// event, which must get no second reply.
func (b *Bot) Handle(ctx context.Context, request chat.Request) (chat.Reply, bool) {
	c := &call{Origin: request.Origin, args: request.Args, attachments: request.Attachments}
	if request.Patient {
		c.patience = ctx
	}
	if request.Target != nil {
		c.quoted = func(context.Context) (chat.Content, error) { return *request.Target, nil }
	}
	result := b.dispatch(ctx, c, request.ID, func(ctx context.Context) error {
		switch {
		case len(request.Text) > maxInput+maxCommand:
			return errInputTooLong
		case request.Action != "":
			return b.decodeAction(ctx, c, request.Action)
		case request.Command == "":
			return b.parseMessage(ctx, c, request.Text)
		}
		if c.command = b.find(request.Command); c.command == nil {
			return refuse(solver.Say("error.unknown_command").With("found", solver.Clip("/"+request.Command, 40)))
		}
		return b.parseArgs(ctx, c, request.Text)
	})
	return result.reply, result.outcome != metrics.Repeated
}

type result struct {
	reply   chat.Reply
	outcome metrics.Outcome
}

// dispatch is the one route that every call takes. resolve fills in the call's
// command and arguments.
func (b *Bot) dispatch(ctx context.Context, c *call, eventID string, resolve func(context.Context) error) result {
	start := b.now()
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()

	reply, err := b.run(ctx, c, eventID, resolve)
	// Discord gives an event to every process and takes the first answer, which should
	// come from one that has its database.
	if c.unclaimed != nil && b.store.IsShared() && c.patience == nil {
		transport.Sleep(ctx, peersHeadStart-b.now().Sub(start))
	}
	outcome := metrics.Answered
	switch {
	case errors.Is(err, errRepeated):
		outcome = metrics.Repeated
	case err != nil:
		b.speak(ctx, c, false)
		reply, outcome = b.wordError(ctx, c, err)
		reply.Private, reply.Refused = true, true
	}
	reply.Phrases = b.phrases[c.Lang]
	took := b.now().Sub(start)
	b.metrics.Request(c.commandName(), outcome, took)
	b.log.InfoContext(ctx, "request", "space", c.Space, "command", c.commandName(), "outcome", outcome, "took", took)
	return result{reply, outcome}
}

var (
	errRepeated = errors.New("the event was handled before")
	errBusy     = errors.New("too much work is waiting")
	errLimited  = errors.New("the user is past their rate")
)

func (b *Bot) run(ctx context.Context, c *call, eventID string, resolve func(context.Context) error) (reply chat.Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if !b.events.isNew(c.Space, eventID) {
		return reply, errRepeated
	}
	// The database comes after the gate, so that a flood cannot queue on it.
	if !b.gate.enter(ctx) {
		return reply, errBusy
	}
	defer b.gate.leave()
	var first bool
	if first, c.unclaimed = b.events.claim(ctx, c.Space, eventID); !first {
		return reply, errRepeated
	}
	c.chosen, _ = b.store.Languages(ctx, c.Space, c.User) // without the database the defaults serve
	if !b.rates.allow(c.Origin, b.now()) {
		return reply, errLimited
	}
	b.speak(ctx, c, false)
	if err := resolve(ctx); err != nil {
		return reply, err
	}
	if err := b.validate(ctx, c); err != nil {
		return reply, err
	}
	if c.args.Get(reopenArg) != "" {
		return reply, errIncomplete
	}
	b.speak(ctx, c, c.command.Public)
	if c.command.secret && c.exposed {
		return b.behindButton(ctx, c, solver.Say("private.personal")), nil
	}
	reply, err = c.command.run(ctx, c)
	reply.Private = reply.Private || !c.command.Public && !c.shared() && !c.aloud
	return reply, err
}

// refusal is an error that is the user's to mend. It is worded late, because it
// goes to the user alone and so may need another language than an answer would.
type refusal struct {
	word func(*call) []chat.Block
	// editable is set if the call's text is worth offering in a form.
	editable bool
}

func (*refusal) Error() string { return "the request was refused" }

func refuse(texts ...solver.Text) *refusal {
	return &refusal{word: func(c *call) []chat.Block { return c.say(texts...).Blocks }}
}

func (b *Bot) wordError(ctx context.Context, c *call, err error) (chat.Reply, metrics.Outcome) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		reply := chat.Reply{Blocks: refused.word(c)}
		if refused.editable {
			reply.Blocks = b.offerEdit(ctx, c, reply.Blocks)
		}
		return reply, metrics.Refused
	}
	switch {
	case errors.Is(err, errIncomplete):
		return b.ask(ctx, c), metrics.Refused
	case errors.Is(err, errBusy):
		return c.say(solver.Say("error.busy")), metrics.Busy
	case errors.Is(err, errLimited):
		return c.say(solver.Say("error.rate").Num("limit", b.rates.perMinute)), metrics.Limited
	case errors.Is(err, store.ErrUnavailable):
		return c.say(solver.Say("error.store")), metrics.Failed
	case errors.Is(err, context.DeadlineExceeded):
		return c.say(solver.Say("error.timeout").Num("seconds", int(callTimeout.Seconds()))), metrics.Failed
	}
	id := rand.Text()[:8]
	b.log.ErrorContext(ctx, "a request failed", "id", id, "command", c.commandName(), "error", err)
	return c.say(solver.Say("error.internal").With("id", id)), metrics.Failed
}
