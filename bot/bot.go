// Package bot is the dispatcher that all platforms share. A slash command, a
// typed command, a paste, a click and a form each become a call of a command in
// one table, and come back as a reply that holds no markup.
//
// A Bot is passed to the Run method of one or more adapters.
package bot

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"time"

	"moobot/internal/catalog/builtin"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/locale"
	"moobot/internal/metrics"
	"moobot/internal/paste"
	"moobot/internal/store"
	"moobot/solver"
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
	// Judge judges Slots submissions at once. Without both, judging is off.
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
	problems builtin.List
	library  *folder.Library
	reader   paste.Reader
	texts    *locale.Bundle
	phrases  map[chat.Lang]chat.Phrases
	lang     chat.Lang
	commands []*command

	store   *store.Store
	judge   *judge.Judge
	slots   int
	metrics *metrics.Metrics
	log     *slog.Logger
	now     func() time.Time
	random  func() uint64

	gate     *gate
	rates    *rates
	events   *events
	messages *messages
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
	problems := builtin.All()
	lang, _ := locale.Parse(opts.Lang)
	b := &Bot{
		problems: problems,
		library:  opts.Library,
		reader:   paste.NewReader(problems),
		texts:    locale.Load(problems),
		phrases:  map[chat.Lang]chat.Phrases{},
		lang:     cmp.Or(lang, chat.English),
		store:    opts.Store,
		judge:    opts.Judge,
		slots:    opts.Slots,
		metrics:  opts.Metrics,
		log:      cmp.Or(opts.Logger, slog.New(slog.DiscardHandler)),
		now:      opts.Now,
		random:   opts.Random,
		gate:     newGate(maxWorking, maxWaiting),
		rates:    newRates(opts.Rate),
		events:   newEvents(opts.Store),
		messages: newMessages(opts.Store),
	}
	b.commands = b.commandTable()
	for _, lang := range locale.Langs {
		b.phrases[lang] = phrasesIn(b.texts.In(lang))
	}
	return b
}

func phrasesIn(in locale.Printer) chat.Phrases {
	return chat.Phrases{
		Attached:     in.Paragraph(solver.Say("delivery.attached")),
		SentDirect:   in.Paragraph(solver.Say("delivery.sent_direct")),
		NoUpload:     in.Paragraph(solver.Say("delivery.no_upload")),
		MayNotAttach: in.Paragraph(solver.Say("delivery.may_not_attach")),
		EndOfText:    in.Paragraph(solver.Say("delivery.end_of_text")),
		NoButton:     in.Paragraph(solver.Say("delivery.no_button")),
	}
}
