package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
)

const (
	callTimeout = time.Second
	// serverTimeout is for a transaction on a server, which takes several round trips and may wait for a lock.
	serverTimeout = 5 * time.Second
	// bulkTimeout is for the calls that move an upload, or erase a member.
	bulkTimeout = 15 * time.Second
	// outageTime is how long a write that must not be lost waits for the database.
	outageTime = 30 * time.Second
)

// call is one use of the database.
type call struct {
	// doing says what it is for, as in "reading a roster". Its error says so too.
	doing   string
	writes  bool
	timeout time.Duration
}

// do runs every call, under its deadline.
func (s *Store) do(ctx context.Context, c call, body func(context.Context, *database) error) error {
	if s == nil {
		return ErrUnavailable
	}
	db, err := s.open(ctx)
	if err != nil {
		return err
	}
	// A file that is locked can still be read.
	guarded := c.writes || s.IsShared()
	if guarded {
		if err := s.breaker.allow(ctx); err != nil {
			return err
		}
	}
	if c.writes {
		s.wiper.awaitEnd(ctx)
	}
	callCtx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	err = body(callCtx, db)
	switch {
	case err == nil || errors.As(err, new(Refusal)):
		if guarded {
			s.breaker.succeeded()
		}
		return err
	case ctx.Err() != nil:
		return fmt.Errorf("%s: %w", c.doing, ctx.Err())
	case isBadValue(err):
		return fmt.Errorf("%s: %w", c.doing, err)
	}
	s.log.WarnContext(ctx, "a call to the database failed", "doing", c.doing, "timed_out", callCtx.Err() != nil, "error", err)
	if guarded {
		s.breaker.failed(ctx)
	}
	return fmt.Errorf("%w: %s: %w", ErrUnavailable, c.doing, err)
}

// read runs queries that change nothing.
func (s *Store) read(ctx context.Context, doing string, body func(context.Context, *pool) error) error {
	return s.do(ctx, call{doing: doing, timeout: callTimeout}, func(ctx context.Context, db *database) error {
		return body(ctx, db.readers)
	})
}

// list reads the rows of one query.
func list[Row any](ctx context.Context, s *Store, doing, query string, args ...any) (rows []Row, err error) {
	err = s.read(ctx, doing, func(ctx context.Context, db *pool) (err error) {
		rows, err = selectAll[Row](ctx, db, query, args...)
		return err
	})
	return rows, err
}

// get reads the only row of one query, or the zero Row if it has none.
func get[Row any](ctx context.Context, s *Store, doing, query string, args ...any) (row Row, err error) {
	err = s.read(ctx, doing, func(ctx context.Context, db *pool) (err error) {
		row, err = selectOne[Row](ctx, db, query, args...)
		return err
	})
	return row, err
}

// writeAll runs statements in one transaction.
func (s *Store) writeAll(ctx context.Context, doing string, statements ...statement) error {
	return s.write(ctx, doing, func(ctx context.Context, tx *sqlx.Tx) error {
		return execAll(ctx, tx, statements...)
	})
}

// write runs a transaction.
func (s *Store) write(ctx context.Context, doing string, body txFunc) error {
	if s.IsShared() {
		return s.writeWithin(ctx, serverTimeout, doing, body)
	}
	return s.writeWithin(ctx, callTimeout, doing, body)
}

func (s *Store) writeWithin(ctx context.Context, timeout time.Duration, doing string, body txFunc) error {
	return s.do(ctx, call{doing: doing, writes: true, timeout: timeout}, func(ctx context.Context, db *database) error {
		return transact(ctx, db.writer, body)
	})
}

// retryThroughOutage repeats a write that is safe to repeat, for as long as a restart of the database takes.
func retryThroughOutage(ctx context.Context, write func() error) error {
	tick := time.Tick(time.Second / 2)
	deadline := time.Now().Add(outageTime)
	for {
		err := write()
		if !errors.Is(err, ErrUnavailable) || time.Now().After(deadline) {
			return err
		}
		select {
		case <-tick:
		case <-ctx.Done():
			return err
		}
	}
}

// logFailure is for a call whose error has no caller to go to. It leaves out what do has logged.
func (s *Store) logFailure(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil && !errors.Is(err, ErrUnavailable) {
		s.log.WarnContext(ctx, "a call to the database failed", "error", err)
	}
}
