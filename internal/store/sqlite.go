package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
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
}

func (p *pools) close() error { return errors.Join(p.readers.Close(), p.writer.Close()) }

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
	// With WAL, "normal" keeps every commit through a crash of the process.
	p := &pools{
		writer:  connect(path, "_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(normal)", 1),
		readers: connect(path, "_pragma=query_only(true)", 2),
	}
	// Two processes that start together race to migrate, and the loser finds
	// the work done when it looks again.
	err := migrate(ctx, path, p.writer)
	for try := 1; try < 4 && isRace(err); try++ {
		time.Sleep(time.Duration(try) * 30 * time.Millisecond)
		err = migrate(ctx, path, p.writer)
	}
	if err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

func isRace(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "already exists") || strings.Contains(err.Error(), "SQLITE_BUSY"))
}

func migrate(ctx context.Context, path string, db *pool) error {
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, db.DB, files)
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
		_, err = provider.Up(ctx)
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
