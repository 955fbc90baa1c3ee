// Package store keeps what must outlive the process, in one SQLite file. Its
// queries are written so that PostgreSQL can run them too.
//
// The bot works without it, so a failing database must also fail fast: every
// call has a deadline, and after a failure calls are refused for a moment.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"time"
)

const (
	callTimeout = time.Second
	restAfter   = 5 * time.Second
)

// ErrUnavailable marks every failure of the database.
var ErrUnavailable = errors.New("the database is unavailable")

// Refusal is a rule that a write would break. It is no failure of the database.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Options configure a store.
type Options struct {
	// Dir holds the database. It is created on first use.
	Dir string
	// Logger hears of failures. The default is silence.
	Logger *slog.Logger
	// Now defaults to time.Now.
	Now func() time.Time
}

// Store is the database. A nil Store is always unavailable.
type Store struct {
	path string
	log  *slog.Logger
	now  func() time.Time

	mu    sync.Mutex
	pools *pools
	// Readers rest apart from the writer, since a locked database can still be read.
	reads, writes rest

	batching sync.Mutex
	forming  *batch
}

// rest is a pause after a failure.
type rest struct {
	until time.Time
	cause error
}

// New returns a store that opens its database when it is first needed.
func New(opts Options) *Store {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	return &Store{
		path: filepath.Join(opts.Dir, "moobot.db"),
		log:  cmp.Or(opts.Logger, slog.New(slog.DiscardHandler)),
		now:  opts.Now,
	}
}

// Path returns the name of the database file.
func (s *Store) Path() string { return s.path }

// Ping opens the database if need be, and checks that it can be written. For
// the database of a later release the error is a [*NewerError].
func (s *Store) Ping(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM handled_events WHERE event_key = ''`)
		return err
	})
}

// Close closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pools == nil {
		return nil
	}
	return s.pools.close()
}

func (s *Store) open(ctx context.Context, r *rest) (*pools, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.now().Before(r.until) {
		return nil, r.cause
	}
	if s.pools == nil {
		opened, err := openSQLite(ctx, s.path)
		if err != nil {
			return nil, s.failLocked(r, err)
		}
		s.pools = opened
	}
	return s.pools, nil
}

func (s *Store) failLocked(r *rest, cause error) error {
	if !s.now().Before(r.until) {
		s.log.Warn("the database failed; solving goes on without it", "path", s.path, "error", cause)
	}
	*r = rest{until: s.now().Add(restAfter), cause: fmt.Errorf("%w: %w", ErrUnavailable, cause)}
	return r.cause
}

// use runs work under the store's deadline. Finding no row is not a failure.
func (s *Store) use(ctx context.Context, writing bool, work func(context.Context, *pool) error) error {
	if s == nil {
		return ErrUnavailable
	}
	r := &s.reads
	if writing {
		r = &s.writes
	}
	opened, err := s.open(ctx, r)
	if err != nil {
		return err
	}
	db := opened.readers
	if writing {
		db = opened.writer
	}
	limited, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if err = work(limited, db); err == nil || errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if errors.As(err, new(Refusal)) {
		return err
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failLocked(r, err)
}

func (s *Store) read(ctx context.Context, work func(context.Context, *pool) error) error {
	return s.use(ctx, false, work)
}

// list reads the rows of one query.
func list[Row any](ctx context.Context, s *Store, fields func(*Row) []any, query string, args ...any) (rows []Row, err error) {
	err = s.read(ctx, func(ctx context.Context, db *pool) error {
		rows, err = table(ctx, db, fields, query, args...)
		return err
	})
	return rows, err
}

// writeAll runs statements in one transaction.
func (s *Store) writeAll(ctx context.Context, statements ...statement) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return execAll(ctx, tx, statements...) })
}

// write runs work in a transaction.
func (s *Store) write(ctx context.Context, work func(context.Context, *sql.Tx) error) error {
	return s.use(ctx, true, func(ctx context.Context, db *pool) error {
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		if err := work(ctx, tx); err != nil {
			_ = tx.Rollback() // the first error is the one to report
			return err
		}
		return tx.Commit()
	})
}
