package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

// checkStore fails only for a database from a later release. With any other
// fault it warns, since the bot can solve without its database.
func (p *process) checkStore(ctx context.Context, db *store.Store, warn func(string)) error {
	err := db.Ping(ctx)
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		return p.fail(exitSetUp, storeFault(db, err))
	} else if err != nil {
		warn(p.words(storeFault(db, err)))
	}
	return nil
}

func storeFault(db *store.Store, err error) solver.Text {
	if newer, ok := errors.AsType[*store.NewerError](err); ok {
		return solver.Say("cli.store.newer").With("path", db.Path()).Num("found", int(newer.Found)).Num("known", int(newer.Known))
	}
	return solver.Say("cli.store.broken").With("path", db.Path()).With("error", err.Error())
}

type exportCommand struct{}

func (exportCommand) Run(p *process) error {
	ctx, stop := untilSignal()
	defer stop()
	db := store.New(store.Options{Dir: p.config.Data})
	defer db.Close()
	spaces, err := db.Spaces(ctx)
	if err != nil {
		return p.fail(exitSetUp, storeFault(db, err))
	}
	return study.WriteCSV(p.stdout, db.Attempts(ctx, spaces...))
}

type backupCommand struct {
	File string `arg:"" help:"The file to create."`
}

func (c backupCommand) Run(p *process) error {
	ctx, stop := untilSignal()
	defer stop()
	db := store.New(store.Options{Dir: p.config.Data})
	if _, err := os.Stat(db.Path()); errors.Is(err, fs.ErrNotExist) {
		return p.fail(exitSetUp, solver.Say("cli.backup.no_database").With("path", db.Path()))
	}
	if err := db.Backup(ctx, c.File); errors.Is(err, fs.ErrExist) {
		return p.fail(exitSetUp, solver.Say("cli.backup.exists").With("path", c.File))
	} else if err != nil {
		return err
	}
	p.warn(p.words(solver.Say("cli.backup.done").With("path", c.File)))
	return nil
}
