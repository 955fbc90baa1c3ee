package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivermigrate"

	"moobot/internal/chat"
)

//go:embed migrations/*.sql
var migrations embed.FS

// database is an open one, with all that differs between SQLite and PostgreSQL.
type database struct {
	// On a server, single statements go with the reads, so that they never queue behind
	// transactions that wait for a lock.
	writer, readers *pool
	dialect         goose.Dialect
	driver          riverdriver.Driver[*sql.Tx]
	// jobs only inserts and lists.
	jobs   *river.Client[*sql.Tx]
	health healthCheck
	// release frees whatever else it holds.
	release func()
}

func (d *database) close() error {
	defer d.release()
	return errors.Join(d.readers.Close(), d.writer.Close())
}

// lock makes a transaction wait for others that check and then change a space's
// rows. SQLite has one writer at a time anyway.
func (d *database) lock(ctx context.Context, tx *sqlx.Tx, space chat.SpaceID) error {
	if d.dialect != goose.DialectPostgres {
		return nil
	}
	return execOne(ctx, tx, `SELECT pg_advisory_xact_lock($1, hashtext($2))`, spaceLocks, space)
}

// timeIn is SQL for an offset from the database's own clock, in the form of River's times.
func (d *database) timeIn(offset time.Duration) string {
	if d.dialect == goose.DialectPostgres {
		return fmt.Sprintf(`(now() + interval '%.0f seconds')`, offset.Seconds())
	}
	return fmt.Sprintf(`datetime('now', 'subsec', '%.0f seconds')`, offset.Seconds())
}

// NewerError is the refusal of a database that a later release has migrated.
type NewerError struct{ Found, Known int64 }

func (e *NewerError) Error() string {
	return fmt.Sprintf("it has schema version %d, and this moobot knows only up to %d", e.Found, e.Known)
}

// schemaVersion changes nothing, unlike goose's own way to ask. hasTable is a query
// for whether goose has been here.
func schemaVersion(ctx context.Context, db querier, hasTable string) (int64, error) {
	migrated, err := selectOne[bool](ctx, db, hasTable)
	if err != nil || !migrated {
		return 0, err
	}
	return selectOne[int64](ctx, db, `SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version`)
}

// latestVersion is the number of the last migration, since they count from 1.
func latestVersion() int64 {
	files, _ := migrations.ReadDir("migrations") // it is embedded
	return int64(len(files))
}

func (d *database) queueMigrator() (*rivermigrate.Migrator[*sql.Tx], error) {
	return rivermigrate.New(d.driver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
}

// isCurrent reports whether migrate would change nothing. An error counts as no, and
// migrate then reports it.
func (d *database) isCurrent(ctx context.Context, found int64) bool {
	queues, err := d.queueMigrator()
	if err != nil || found < latestVersion() {
		return false
	}
	state, err := queues.Validate(ctx, nil)
	return err == nil && state.OK
}

// migrate brings the schema and River's up from a version, and readies the queues.
func (d *database) migrate(ctx context.Context, found int64) (err error) {
	if found > latestVersion() {
		return &NewerError{Found: found, Known: latestVersion()}
	}
	if found < latestVersion() {
		if err := d.migrateSchema(ctx); err != nil {
			return fmt.Errorf("migrating from schema %d: %w", found, err)
		}
	}
	if err := d.migrateQueues(ctx); err != nil {
		return fmt.Errorf("migrating the queues: %w", err)
	}
	d.jobs, err = river.NewClient(d.driver, &river.Config{})
	return err
}

func (d *database) migrateSchema(ctx context.Context) error {
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(d.dialect, d.writer.DB.DB, files,
		goose.WithExcludeNames([]string{linksFile}), goose.WithGoMigrations(linksMigration()))
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

func (d *database) migrateQueues(ctx context.Context) error {
	queues, err := d.queueMigrator()
	if err != nil {
		return err
	}
	_, err = queues.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}
