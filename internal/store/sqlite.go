package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	_ "modernc.org/sqlite" // the driver
)

func sqliteURL(path, options string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	name := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(1000)&" + options,
	}
	return name.String()
}

func connect(path, options string, connections int) *pool {
	db, _ := sql.Open("sqlite", sqliteURL(path, options)) // fails only for a driver that is not linked in
	return newPool(db, connections)
}

// openSQLite has one connection for writing, because SQLite has one writer at a
// time and Go queues for it more fairly than SQLite's polling does.
func openSQLite(ctx context.Context, path string) (*database, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// With WAL, "normal" keeps every commit through a crash of the process. secure_delete
	// overwrites most of what is deleted, and a wipe the rest.
	writer := connect(path, "_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(normal)&_pragma=secure_delete(on)", 1)
	d := &database{
		writer:  writer,
		readers: connect(path, "_pragma=query_only(true)", 2),
		dialect: goose.DialectSQLite3,
		driver:  riversqlite.New(writer.DB.DB),
		health:  fileHealth(path),
		release: func() {},
	}
	// Two processes that start together race to migrate, and the loser finds
	// the work done when it looks again.
	for try := 1; ; try++ {
		found, err := fileVersion(ctx, path)
		if err == nil {
			err = d.migrate(ctx, found)
		}
		if err == nil {
			return d, nil
		}
		if try == 8 || !lostRace.MatchString(err.Error()) {
			return nil, errors.Join(err, d.close())
		}
		time.Sleep(time.Duration(try) * 30 * time.Millisecond)
	}
}

// fileHealth finds a file down if it stays locked for longer than any write takes.
// Its other faults fail a call at once anyway. A probe is cheap, so every write makes one.
func fileHealth(path string) healthCheck {
	probe := func(ctx context.Context) error {
		db := connect(path, "mode=rw", 1)
		defer db.Close()
		_, err := db.ExecContext(ctx, `PRAGMA busy_timeout = 50; BEGIN IMMEDIATE; ROLLBACK`)
		return err
	}
	return healthCheck{probe: probe, grace: bulkTimeout}
}

var lostRace = regexp.MustCompile(`already exists|SQLITE_BUSY|duplicate column|no such (table|column|index)|UNIQUE constraint`)

// fileVersion reads through a connection that cannot change the file.
func fileVersion(ctx context.Context, path string) (int64, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db := connect(path, "mode=ro", 1)
	defer db.Close()
	return schemaVersion(ctx, db, `SELECT EXISTS (SELECT 1 FROM sqlite_master WHERE name = 'goose_db_version')`)
}

// Backup writes a consistent copy of a SQLite database to a new file, while others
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
	err = file.Close()
	if err == nil {
		db := connect(s.path, "mode=ro", 1)
		defer db.Close()
		_, err = db.ExecContext(ctx, `VACUUM INTO $1`, target)
	}
	if err != nil {
		return errors.Join(err, os.Remove(target))
	}
	return nil
}
