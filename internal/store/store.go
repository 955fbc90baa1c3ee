// Package store keeps what must outlive the process, in one SQLite file or in
// PostgreSQL. Both run the same queries.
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
	// serverTimeout is for a transaction on a server, which takes several round trips and may wait for a lock.
	serverTimeout = 5 * time.Second
	// bulkTimeout is for the calls that move an upload, or erase a member.
	bulkTimeout = 15 * time.Second
	restAfter   = 5 * time.Second
	// outageTime is how long a write that must not be lost waits for the database.
	outageTime = 30 * time.Second
)

// ErrUnavailable marks every failure of the database.
var ErrUnavailable = errors.New("the database is unavailable")

// Refusal is a rule that a write would break. It is no failure of the database.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Options configure a store.
type Options struct {
	// URL names a PostgreSQL database. Without one, a SQLite file is made in Dir on first use.
	URL, Dir string
	// Logger hears of failures. The default is silence.
	Logger *slog.Logger
	// Now defaults to time.Now.
	Now func() time.Time
}

// Store is the database. A nil Store is always unavailable.
type Store struct {
	url, path string
	log       *slog.Logger
	now       func() time.Time

	mu sync.Mutex
	db *database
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
		url:  opts.URL,
		path: filepath.Join(opts.Dir, "moobot.db"),
		log:  cmp.Or(opts.Logger, slog.New(slog.DiscardHandler)),
		now:  opts.Now,
	}
}

// Name returns the file's path, or the server's address without its password.
func (s *Store) Name() string {
	if s.IsShared() {
		return serverName(s.url)
	}
	return s.path
}

// IsShared reports whether the database is a server's, which other machines can use too.
func (s *Store) IsShared() bool { return s != nil && s.url != "" }

// Ping opens the database if need be, and checks that it can be written. For
// the database of a later release the error is a [*NewerError].
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.exec(ctx, `DELETE FROM handled_events WHERE event_key = ''`)
	return err
}

// Close closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.close()
}

func (s *Store) open(ctx context.Context, r *rest) (*database, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.now().Before(r.until) {
		return nil, r.cause
	}
	var err error
	if s.db == nil && s.IsShared() {
		s.db, err = openPostgres(ctx, s.url)
	} else if s.db == nil {
		s.db, err = openSQLite(ctx, s.path)
	}
	if err != nil {
		return nil, s.failLocked(r, err)
	}
	return s.db, nil
}

func (s *Store) failLocked(r *rest, cause error) error {
	if !s.now().Before(r.until) {
		s.log.Warn("the database failed, and will be tried again", "database", s.Name(), "error", cause)
	}
	*r = rest{until: s.now().Add(restAfter), cause: fmt.Errorf("%w: %w", ErrUnavailable, cause)}
	return r.cause
}

// use runs work under a deadline. Finding no row is not a failure.
func (s *Store) use(ctx context.Context, writing bool, timeout time.Duration, work func(context.Context, *pool) error) error {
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
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err = work(limited, db); err == nil || errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if errors.As(err, new(Refusal)) {
		return err
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case isBadValue(err):
		return err
	case isDeadlock(err), s.IsShared() && timeout > callTimeout && limited.Err() != nil:
		// One busy space says nothing about the others. The quick calls notice a server that hangs.
		s.log.WarnContext(ctx, "a transaction was given up", "error", err)
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failLocked(r, err)
}

func (s *Store) read(ctx context.Context, work func(context.Context, *pool) error) error {
	return s.use(ctx, false, callTimeout, work)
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
	if s.IsShared() {
		return s.writeWithin(ctx, serverTimeout, work)
	}
	return s.writeWithin(ctx, callTimeout, work)
}

func (s *Store) writeWithin(ctx context.Context, timeout time.Duration, work func(context.Context, *sql.Tx) error) error {
	return s.use(ctx, true, timeout, func(ctx context.Context, db *pool) error { return transact(ctx, db, work) })
}

// insist repeats a write that is safe to repeat, for as long as a restart of the database takes.
func insist(ctx context.Context, write func() error) error {
	for tick, end := time.Tick(time.Second/2), time.Now().Add(outageTime); ; {
		err := write()
		if !errors.Is(err, ErrUnavailable) || time.Now().After(end) {
			return err
		}
		select {
		case <-tick:
		case <-ctx.Done():
			return err
		}
	}
}
