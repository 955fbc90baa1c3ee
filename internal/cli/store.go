package cli

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"strings"

	"moobot/internal/config"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (p *process) newStore(log *slog.Logger) *store.Store {
	return store.New(store.Options{URL: p.config.DatabaseURL, Dir: p.config.Data, Logger: log})
}

// checkStore fails only for a bad URL or a database from a later release. With any other
// fault it warns, since the bot can solve without its database.
func (p *process) checkStore(ctx context.Context, db *store.Store, warn func(string)) error {
	err := db.Ping(ctx)
	if errors.As(err, new(*store.NewerError)) || errors.Is(err, store.ErrURL) {
		return p.fail(exitSetUp, storeFault(db, err))
	} else if err != nil {
		warn(p.words(storeFault(db, err)))
	}
	return nil
}

func storeFault(db *store.Store, err error) solver.Text {
	if newer, ok := errors.AsType[*store.NewerError](err); ok {
		return solver.Say("cli.store.newer").With("path", db.Name()).Num("found", int(newer.Found)).Num("known", int(newer.Known))
	}
	if errors.Is(err, store.ErrURL) {
		return solver.Say("config.database").With("name", config.DatabaseURL)
	}
	said := solver.Say("cli.store.broken")
	if db.IsShared() {
		said = solver.Say("cli.store.unreachable")
	}
	return said.With("path", db.Name()).With("error", strings.Join(strings.Fields(strings.TrimPrefix(err.Error(), store.ErrUnavailable.Error()+":")), " "))
}

// needFile refuses to copy a SQLite database that using it would create.
func (p *process) needFile(db *store.Store) error {
	if _, err := os.Stat(db.Name()); errors.Is(err, fs.ErrNotExist) {
		return p.fail(exitSetUp, solver.Say("cli.backup.no_database").With("path", db.Name()))
	}
	return nil
}

type exportCommand struct {
	Results bool `help:"Write what each member owed and what came of it, with missed work."`
}

func (c exportCommand) Run(p *process) error {
	ctx, stop := untilSignal()
	defer stop()
	db := p.newStore(nil)
	defer db.Close()
	spaces, err := db.Spaces(ctx)
	if err != nil {
		return p.fail(exitSetUp, storeFault(db, err))
	}
	if c.Results {
		return study.WriteResults(p.stdout, db.Reports(ctx, ""))
	}
	return study.WriteCSV(p.stdout, db.Attempts(ctx, spaces...))
}

type backupCommand struct {
	File string `arg:"" help:"The file to create."`
}

func (c backupCommand) Run(p *process) error {
	ctx, stop := untilSignal()
	defer stop()
	db := p.newStore(nil)
	if db.IsShared() {
		return p.fail(exitSetUp, solver.Say("cli.backup.postgres"))
	} else if err := p.needFile(db); err != nil {
		return err
	}
	if err := db.Backup(ctx, c.File); errors.Is(err, fs.ErrExist) {
		return p.fail(exitSetUp, solver.Say("cli.backup.exists").With("path", c.File))
	} else if err != nil {
		return err
	}
	p.warn(p.words(solver.Say("cli.backup.done").With("path", c.File)))
	return nil
}

type copyCommand struct {
	URL string `arg:"" help:"An empty PostgreSQL database, as in postgres://moobot:password@host/moobot."`
}

// Run copies from the SQLite file even if DATABASE_URL has been set already.
func (c copyCommand) Run(p *process) error {
	ctx, stop := untilSignal()
	defer stop()
	db, target := store.New(store.Options{Dir: p.config.Data}), store.New(store.Options{URL: c.URL}).Name()
	defer db.Close()
	if err := p.needFile(db); err != nil {
		return err
	} else if err := db.Ping(ctx); err != nil {
		return p.fail(exitSetUp, storeFault(db, err))
	}
	if backlog, _ := db.Backlog(ctx); backlog.Judges > 0 { // any fault shows in the copy
		return p.fail(exitSetUp, solver.Say("cli.copy.running").With("path", db.Name()))
	}
	rows, err := db.CopyTo(ctx, c.URL)
	if errors.Is(err, store.ErrURL) {
		return p.fail(exitSetUp, solver.Say("config.database").With("name", "URL"))
	} else if occupied, ok := errors.AsType[*store.OccupiedError](err); ok {
		return p.fail(exitSetUp, solver.Say("cli.copy.occupied").With("target", target).With("table", occupied.Table))
	} else if err != nil {
		return p.fail(exitSetUp, solver.Say("cli.copy.failed").With("target", target).With("error", strings.Join(strings.Fields(err.Error()), " ")))
	}
	p.warn(p.words(solver.Say("cli.copy.done").Num("rows", int(rows)).With("path", db.Name()).With("target", target)))
	return nil
}
