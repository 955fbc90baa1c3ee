package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// NewerError is the refusal of a database that a later release has migrated.
type NewerError struct {
	Path         string
	Found, Known int64
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s has schema version %d, and this moobot knows only up to %d", e.Path, e.Found, e.Known)
}

// pools has one connection for writing, because SQLite has one writer at a
// time and Go queues for it more fairly than SQLite's polling does.
type pools struct {
	writer, readers *pool
	// jobs only inserts.
	jobs *river.Client[*sql.Tx]
}

func (p *pools) close() error { return errors.Join(p.readers.Close(), p.writer.Close()) }

func (p *pools) driver() riverdriver.Driver[*sql.Tx] { return riversqlite.New(p.writer.DB) }

func connect(path, options string, connections int) *pool {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	name := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(1000)&" + options,
	}
	db, _ := sql.Open("sqlite", name.String()) // fails only for a driver that is not linked in
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &pool{DB: db}
}

func openSQLite(ctx context.Context, path string) (*pools, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// With WAL, "normal" keeps every commit through a crash of the process. What a
	// member has erased is overwritten.
	p := &pools{
		writer:  connect(path, "_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(normal)&_pragma=secure_delete(on)", 1),
		readers: connect(path, "_pragma=query_only(true)", 2),
	}
	// Two processes that start together race to migrate, and the loser finds
	// the work done when it looks again.
	err := migrate(ctx, path, p)
	for try := 1; try < 8 && isRace(err); try++ {
		time.Sleep(time.Duration(try) * 30 * time.Millisecond)
		err = migrate(ctx, path, p)
	}
	if err == nil {
		p.jobs, err = river.NewClient(p.driver(), &river.Config{})
	}
	if err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

func isRace(err error) bool {
	return err != nil && !errors.As(err, new(*NewerError)) && raced.MatchString(err.Error())
}

var raced = regexp.MustCompile(`already exists|SQLITE_BUSY|duplicate column|no such (table|column|index)|UNIQUE constraint`)

func migrate(ctx context.Context, path string, p *pools) error {
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, p.writer.DB, files)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	known := sources[len(sources)-1].Version
	found, err := schemaVersion(ctx, path)
	switch {
	case err != nil:
		return err
	case found > known:
		return &NewerError{Path: path, Found: found, Known: known}
	case found < known:
		if _, err := provider.Up(ctx); err != nil {
			return err
		}
	}
	queues, err := rivermigrate.New(p.driver(), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err == nil {
		_, err = queues.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return err
}

// schemaVersion reads through a connection that cannot change the file.
func schemaVersion(ctx context.Context, path string) (version int64, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db := connect(path, "mode=ro", 1)
	defer db.Close()
	tables, err := column[string](ctx, db, `SELECT name FROM sqlite_master WHERE name = 'goose_db_version'`)
	if len(tables) == 0 {
		return 0, err
	}
	err = db.QueryRowContext(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version`).Scan(&version)
	return version, err
}

// Backup writes a consistent copy of the database to a new file, while others
// may go on using it. It changes nothing in the database, whatever its version.
func (s *Store) Backup(ctx context.Context, target string) error {
	if _, err := os.Stat(s.path); err != nil {
		return err
	}
	// Creating the file first refuses to overwrite one and keeps it private.
	file, err := os.OpenFile(filepath.Clean(target), os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err = file.Close(); err == nil {
		db := connect(s.path, "mode=ro", 1)
		defer db.Close()
		_, err = db.ExecContext(ctx, `VACUUM INTO $1`, target)
	}
	if err != nil {
		return errors.Join(err, os.Remove(target))
	}
	return nil
}
