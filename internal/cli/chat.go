package cli

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"moobot/adapters/terminal"
	"moobot/bot"
	"moobot/internal/charset"
	"moobot/solver"
)

type chatCommand struct {
	As string `placeholder:"NAME" help:"Speak as this person."`
}

func (c chatCommand) Run(p *process) error {
	return p.inTerminal(c.As, func(ctx context.Context, t *terminal.Adapter, b *bot.Bot) error { return t.Run(ctx, b) })
}

type sayCommand struct {
	As   string   `placeholder:"NAME" help:"Speak as this person."`
	File []string `placeholder:"PATH" sep:"none" help:"Attach a file. May be given more than once."`
	Text []string `arg:"" help:"The message, or - to read it from standard input."`
}

func (c sayCommand) Run(p *process) error {
	text := strings.Join(c.Text, " ")
	if command, piped := strings.CutSuffix(" "+text, " -"); piped {
		// Anything this long is over the bot's limit in any encoding, and it says so.
		data, err := io.ReadAll(io.LimitReader(p.stdin, 8<<20))
		if err != nil {
			return err
		}
		text = strings.TrimLeft(command+"\n", " \n") + charset.Decode(string(data))
	}
	var files []terminal.File
	for _, path := range c.File {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		files = append(files, terminal.File{Name: filepath.Base(path), Data: data})
	}
	err := p.inTerminal(c.As, func(ctx context.Context, t *terminal.Adapter, b *bot.Bot) error { return t.Say(ctx, b, text, files...) })
	if errors.Is(err, terminal.ErrRefused) {
		return p.fail(exitRefused)
	}
	return err
}

// inTerminal has no rate limit: there is nobody to be fair to.
func (p *process) inTerminal(user string, talk func(context.Context, *terminal.Adapter, *bot.Bot) error) error {
	ctx, stop := untilSignal()
	defer stop()
	db := p.newStore(nil)
	defer db.Close()
	if err := p.checkStore(ctx, db, func(warning string) { p.warn(warning) }); err != nil {
		return err
	}
	_ = db.Sweep(ctx) // the next run tries again
	b := bot.New(bot.Options{
		Lang:    string(p.config.Lang),
		Store:   db,
		Library: p.library,
		Judge:   p.newJudge(),
		Slots:   p.config.JudgeSlots,
		Logger:  slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: slog.LevelError})),
	})
	return talk(ctx, terminal.New(terminal.Options{
		In: p.stdin, Out: p.stdout, Refusals: p.stderr,
		User:     user,
		Greeting: p.words(solver.Say("cli.greeting")),
		Dir:      filepath.Join(p.config.Data, "terminal"),
	}), b)
}
