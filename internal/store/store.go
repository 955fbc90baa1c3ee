// Package store keeps what must outlive the process, in one SQLite file or in
// PostgreSQL. Both run the same queries.
//
// The bot works without it, so a failing database must also fail fast: every
// call has a deadline, and calls are refused while the database is down.
package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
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
	arrivals  chan struct{}

	mu      sync.Mutex
	db      *database
	breaker *breaker
	// openErr is why the database could not be opened, at openTriedAt.
	openErr     error
	openTriedAt time.Time

	batchMu   sync.Mutex
	nextBatch *batch

	wiper wiper
}

// New returns a store that opens its database when it is first needed.
func New(opts Options) *Store {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	return &Store{
		url:      opts.URL,
		path:     filepath.Join(opts.Dir, "moobot.db"),
		log:      cmp.Or(opts.Logger, slog.New(slog.DiscardHandler)),
		now:      opts.Now,
		wiper:    wiper{lock: semaphore.NewWeighted(1)},
		arrivals: make(chan struct{}, 1),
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
	_, err := s.exec(ctx, "trying a write", `DELETE FROM handled_events WHERE event_key = ''`)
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

func (s *Store) open(ctx context.Context) (*database, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	if s.openErr != nil && isWithin(s.now(), s.openTriedAt, retryInterval) {
		return nil, s.openErr
	}
	var err error
	if s.IsShared() {
		s.db, err = openPostgres(ctx, s.url)
	} else {
		s.db, err = openSQLite(ctx, s.path)
	}
	if err == nil {
		s.breaker = &breaker{healthCheck: s.db.health, now: s.now, log: s.log.With("database", s.Name())}
		return s.db, nil
	}
	if ctx.Err() != nil {
		return nil, fmt.Errorf("opening the database: %w", ctx.Err())
	}
	s.log.WarnContext(ctx, "the database failed, and will be tried again", "database", s.Name(), "error", err)
	s.openErr = fmt.Errorf("%w: %w", ErrUnavailable, err)
	s.openTriedAt = s.now()
	return nil, s.openErr
}
