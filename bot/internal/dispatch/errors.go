package dispatch

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"

	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/metrics"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/solver"
)

var (
	errRepeated = errors.New("the event was handled before")
	errBusy     = errors.New("too much work is waiting")
	errLimited  = errors.New("the user is past their rate")

	// ErrPanic marks an error that was a panic.
	ErrPanic = errors.New("panic")
	// ErrIncomplete matches every error from [Call.Incomplete].
	ErrIncomplete = errors.New("the call lacks a problem or a text")

	// ErrExpired refuses a button whose data is gone.
	ErrExpired = Refuse(solver.Say("error.expired").Num("days", store.KeepDays))
	// ErrNotYours refuses a button that was made for someone else.
	ErrNotYours = Refuse(solver.Say("error.not_yours"))
)

// Recover runs work, and returns a panic in it as an error that holds the stack.
func Recover[T any](work func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, cause, debug.Stack())
		}
	}()
	return work()
}

// refusal is an error that is the user's to mend. It is worded late, because it
// goes to the user alone and so may need another language than an answer would.
type refusal struct {
	// call, if set, is the one that its buttons repeat.
	call *Call
	word func(context.Context, Call) chat.Reply
	// kind, if set, is what it matches for [errors.Is].
	kind error
}

func (*refusal) Error() string   { return "the request was refused" }
func (r *refusal) Unwrap() error { return r.kind }

// Refuse returns an error that tells the user some texts.
func Refuse(texts ...solver.Text) error {
	return &refusal{word: func(_ context.Context, c Call) chat.Reply { return c.Reply(texts...) }}
}

// UnknownCommand refuses a word that is no command.
func UnknownCommand(typed string) error {
	return Refuse(solver.Say("error.unknown_command").With("found", solver.Clip(typed, 40)))
}

// RefuseWith returns an error that shows the user some blocks. word gets the call
// in the user's own language.
func (c Call) RefuseWith(word func(Call) []chat.Block) error {
	return &refusal{call: &c, word: func(_ context.Context, c Call) chat.Reply { return chat.Reply{Blocks: word(c)} }}
}

func (d *Dispatcher) wordError(ctx context.Context, c Call, err error) (chat.Reply, metrics.Outcome) {
	reply, outcome := d.explain(ctx, c.For(ctx, false), err)
	reply.Private = true
	reply.Refused = true
	return reply, outcome
}

func (d *Dispatcher) explain(ctx context.Context, c Call, err error) (chat.Reply, metrics.Outcome) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		if refused.call != nil {
			c = refused.call.For(ctx, false)
		}
		reply, err := Recover(func() (chat.Reply, error) { return refused.word(ctx, c), nil })
		if err != nil {
			return d.explain(ctx, c, err)
		}
		return reply, metrics.Refused
	}
	if lacking, ok := errors.AsType[*catalog.Error](err); ok {
		return c.Reply(lacking.Text), metrics.Refused
	}
	if limit, ok := errors.AsType[*paste.LimitError](err); ok {
		return c.Reply(limit.Reason), metrics.Refused
	}
	switch {
	case errors.Is(err, errBusy):
		return c.Reply(solver.Say("error.busy")), metrics.Busy
	case errors.Is(err, errLimited):
		return c.Reply(solver.Say("error.rate").Num("limit", d.rates.perMinute)), metrics.Limited
	case errors.Is(err, store.ErrUnavailable):
		return c.Reply(solver.Say("error.store")), metrics.Failed
	case errors.Is(err, context.DeadlineExceeded):
		return c.Reply(solver.Say("error.timeout").Num("seconds", int(callTimeout.Seconds()))), metrics.Failed
	}
	id := rand.Text()[:8]
	d.log.ErrorContext(ctx, "a request failed", "id", id, "command", c.commandName, "error", err)
	return c.Reply(solver.Say("error.internal").With("id", id)), metrics.Failed
}
