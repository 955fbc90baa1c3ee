package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"moobot/adapters/discord"
	"moobot/adapters/slack"
	"moobot/bot"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/judge"
	"moobot/internal/metrics"
	"moobot/solver"
)

// platform is an adapter whose tokens are set.
type platform struct {
	name    string
	adapter interface {
		Run(context.Context, chat.Handler) error
		Check(context.Context) []transport.Finding
		Courier() chat.Courier
	}
	// fault is what is wrong with its settings. Then there is no adapter.
	fault error
}

func (p *process) platforms(log *slog.Logger, counters *metrics.Metrics) (platforms []platform) {
	if c := p.config.Discord; p.config.UsesDiscord() {
		adapter, err := discord.New(discord.Options{Token: c.Token, APIURL: c.APIURL, Spaces: strings.Join(c.Spaces, ","), Shard: c.Shard, Shards: c.Shards, Logger: log, Metrics: counters})
		platforms = append(platforms, platform{discord.Platform, adapter, cmp.Or(p.config.DiscordFault(), err)})
	}
	if c := p.config.Slack; p.config.UsesSlack() {
		adapter, err := slack.New(slack.Options{
			BotToken: c.BotToken, AppToken: c.AppToken, CommandPrefix: c.Prefix, APIURL: c.APIURL, Logger: log, Metrics: counters,
		})
		platforms = append(platforms, platform{slack.Platform, adapter, cmp.Or(p.config.SlackFault(), err)})
	}
	return platforms
}

func noTokens() solver.Text {
	if _, err := os.Stat(".env.txt"); err == nil {
		return solver.Say("cli.env_txt")
	}
	return solver.Say("cli.no_tokens")
}

type serveCommand struct{}

func (serveCommand) Run(p *process) error {
	log, counters := p.newLogger(), metrics.New()
	platforms := p.platforms(log, counters)
	if len(platforms) == 0 {
		return p.fail(exitSetUp, noTokens())
	}
	for _, platform := range platforms {
		if platform.fault != nil {
			return platform.fault
		}
	}
	return p.runService(platforms, p.newJudge(), counters, log)
}

type workerCommand struct{}

func (workerCommand) Run(p *process) error {
	log, judge := p.newLogger(), p.newJudge()
	if p.config.JudgeSlots == 0 {
		return p.fail(exitSetUp, solver.Say("judge.off.slots"))
	} else if err := judge.Check(); err != nil {
		return err
	} else if len(judge.Languages()) == 0 {
		return p.fail(exitSetUp, solver.Say("cli.worker.no_language"))
	}
	if p.config.DatabaseURL == "" {
		log.Warn(p.words(solver.Say("cli.worker.alone")))
	}
	if p.config.UsesDiscord() || p.config.UsesSlack() {
		log.Warn(p.words(solver.Say("cli.worker.tokens")))
	}
	return p.runService(nil, judge, metrics.New(), log)
}

// runService works the queues and runs any platforms, until a signal comes or they have all stopped.
func (p *process) runService(platforms []platform, judge *judge.Judge, counters *metrics.Metrics, log *slog.Logger) error {
	ctx, stop := untilSignal()
	defer stop()
	db := p.newStore(log)
	defer db.Close()
	if err := p.checkStore(ctx, db, func(warning string) { log.Warn(warning) }); err != nil {
		return err
	}
	stopHealth, err := p.serveHealth(ctx, platforms, db, counters, log)
	if err != nil {
		return err
	}
	defer stopHealth()

	log.Info("starting", "version", version(), "database", db.Name())
	b := bot.New(bot.Options{
		Lang: string(p.config.Lang), Rate: p.config.Rate, Store: db, Library: p.library, Judge: judge, Slots: p.config.JudgeSlots, Metrics: counters, Logger: log,
	})
	var couriers []chat.Courier
	for _, platform := range platforms {
		couriers = append(couriers, platform.adapter.Courier())
	}
	var background, running sync.WaitGroup
	background.Go(func() { p.warmUp(ctx, judge, log) })
	background.Go(func() { b.Work(ctx, couriers...) })
	background.Go(func() {
		for ok := true; ok; ok = transport.Sleep(ctx, time.Hour) {
			_ = db.Sweep(ctx) // the store logs its failures
		}
	})
	for _, platform := range platforms {
		running.Go(func() {
			if fatal, ok := errors.AsType[transport.Finding](platform.adapter.Run(ctx, b)); ok {
				log.Error(p.finding(fatal), "platform", platform.name, "stopped", true)
			}
		})
	}
	if running.Wait(); platforms == nil {
		<-ctx.Done()
	}
	asked := ctx.Err() != nil
	stop()
	background.Wait()
	if !asked {
		return p.fail(exitSetUp) // every platform has said why it stopped
	}
	log.Info("stopped")
	return nil
}

func (p *process) finding(f transport.Finding) string {
	return p.words(solver.Say("finding."+string(f.Code)).With("detail", f.Detail))
}

// newLogger writes JSON, except to a person.
func (p *process) newLogger() *slog.Logger {
	if file, ok := p.stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return slog.New(slog.NewTextHandler(file, nil))
	}
	return slog.New(slog.NewJSONHandler(p.stderr, nil))
}
