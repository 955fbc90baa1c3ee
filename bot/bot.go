// Package bot is what all platforms share. A slash command, a typed command, a paste,
// a click and a form each become a call of one feature, and come back as a reply that
// holds no markup. This package only wires the features to the dispatcher.
//
// A Bot is passed to the Run method of one or more adapters.
package bot

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/schedule"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/metrics"
	"moobot/internal/store"
)

// Options configure a bot. The zero value works.
type Options struct {
	// Lang is "en" or "ko": the language when neither the user, the platform
	// nor the space names one.
	Lang string
	// Rate is the requests allowed per user and minute, or 0 for no limit.
	Rate int
	// Store keeps settings and the inputs behind buttons. The bot solves without it.
	Store *store.Store
	// Library holds further problems.
	Library *folder.Library
	// Judge runs the programs of Slots submissions at once. Without both, judging is off.
	Judge   *judge.Judge
	Slots   int
	Metrics *metrics.Metrics
	// Logger defaults to silence, Now to time.Now and Random to rand.Uint64.
	Logger *slog.Logger
	Now    func() time.Time
	Random func() uint64
}

// Bot answers requests. It is safe for concurrent use.
type Bot struct {
	dispatcher *dispatch.Dispatcher
	queue      *queue.Queue
	jobs       queue.Kinds
	scheduler  schedule.Scheduler
}

var _ chat.Handler = (*Bot)(nil)

// New returns a bot that knows the built-in problems.
func New(opts Options) *Bot {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	if opts.Random == nil {
		opts.Random = rand.Uint64
	}
	if opts.Metrics == nil {
		opts.Metrics = metrics.New()
	}
	opts.Logger = cmp.Or(opts.Logger, slog.New(slog.DiscardHandler))
	return wire(opts)
}

// Commands returns the command table, for an adapter to register.
func (b *Bot) Commands() []chat.Command { return b.dispatcher.Commands() }

// Handle answers a command, a click or a form. It reports false for a repeated
// event, which must get no second reply.
func (b *Bot) Handle(ctx context.Context, request chat.Request) (chat.Reply, bool) {
	return b.dispatcher.Handle(ctx, request)
}

// Hear takes a new, edited or deleted message, and keeps the reply to it up to
// date. A message that deserves none leaves no trace in the log or the database.
func (b *Bot) Hear(ctx context.Context, m chat.Message, out chat.Outbox) {
	b.dispatcher.Hear(ctx, m, out)
}

// Suggest lists the problems whose names hold what has been typed.
func (b *Bot) Suggest(ctx context.Context, from chat.Origin, typed string) []chat.Choice {
	return b.dispatcher.Suggest(ctx, from, typed)
}

// PostDue makes the scheduled posts that have come due on a courier's platform.
func (b *Bot) PostDue(ctx context.Context, courier chat.Courier) { b.scheduler.PostDue(ctx, courier) }

// Work does what goes on between requests, until ctx ends: it judges queued
// submissions, and makes verdicts and scheduled posts through the adapters' couriers.
func (b *Bot) Work(ctx context.Context, couriers ...chat.Courier) {
	if b.queue.Store == nil {
		return
	}
	var scheduling sync.WaitGroup
	for _, courier := range couriers {
		scheduling.Go(func() { b.scheduler.Run(ctx, courier) })
		scheduling.Go(func() { b.scheduler.NoteUptime(ctx, courier.Platform(), b.queue.Metrics.Connected) })
	}
	b.queue.Work(ctx, b.jobs, b.dispatcher, couriers)
	scheduling.Wait()
}
