package store

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// A wipe holds up every write, so members cannot start another for wipeRest times as
	// long as it took. They wait that out, unless it was a slow one.
	slowWipe = callTimeout / 2
	wipeRest = 20
	// sweepWipeTimeout is for a file that is too large to wipe while a member waits.
	sweepWipeTimeout = 5 * time.Minute
)

// wiper rids SQLite's files of what has been deleted. secure_delete is not enough: it
// reaches neither the write-ahead log nor the copies that a row leaves when it moves.
type wiper struct {
	// lock guards the rest. Those who wait for it share the next wipe.
	lock    *semaphore.Weighted
	endedAt time.Time
	took    time.Duration
	// ended is set during a wipe, and closed at its end.
	ended atomic.Pointer[chan struct{}]
}

func (w *wiper) isWiping() bool { return w.ended.Load() != nil }

// awaitEnd keeps a write from using up its time behind a wipe.
func (w *wiper) awaitEnd(ctx context.Context) {
	if ended := w.ended.Load(); ended != nil {
		select {
		case <-*ended:
		case <-ctx.Done():
		}
	}
}

// rest waits until a member may start another wipe.
func (w *wiper) rest(ctx context.Context, now time.Time) error {
	rest := wipeRest * w.took
	if !isWithin(now, w.endedAt, rest) {
		return nil
	}
	if w.took >= slowWipe {
		return errWipedRecently
	}
	select {
	case <-time.After(w.endedAt.Add(rest).Sub(now)):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *wiper) rewrite(ctx context.Context, writer *pool) error {
	ended := make(chan struct{})
	w.ended.Store(&ended)
	defer close(ended)
	defer w.ended.Store(nil)
	return rewriteFile(ctx, writer)
}

var errWipedRecently = errors.New("the last wipe was slow, and is too recent")

// wipeForMember wipes unless that would hold the others up too often.
func (s *Store) wipeForMember(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, bulkTimeout)
	defer cancel()
	return s.wipe(ctx, true)
}

func (s *Store) wipeForSweep(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, sweepWipeTimeout)
	defer cancel()
	return s.wipe(ctx, false)
}

// wipe rewrites the files if pending_wipes has a row.
func (s *Store) wipe(ctx context.Context, rationed bool) error {
	if s.IsShared() {
		return nil
	}
	w := &s.wiper
	if err := w.lock.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("waiting for another wipe: %w", err)
	}
	defer w.lock.Release(1)
	pending, err := list[string](ctx, s, "listing pending wipes", `SELECT id FROM pending_wipes`)
	if err != nil || len(pending) == 0 {
		return err
	}
	if rationed {
		if err := w.rest(ctx, s.now()); err != nil {
			return err
		}
	}
	start := s.now()
	err = w.rewrite(ctx, s.db.writer)
	w.endedAt = s.now()
	w.took = w.endedAt.Sub(start)
	if err != nil {
		return err
	}
	// A row that has come since may be for a deletion that the rewrite missed.
	done := convert(pending, func(id string) statement { return sqlOf(`DELETE FROM pending_wipes WHERE id = $1`, id) })
	return s.writeAll(ctx, "recording a wipe", done...)
}

func rewriteFile(ctx context.Context, writer *pool) error {
	// If a reader is in the way, this finds out before the costly part.
	if err := emptyLog(ctx, writer); err != nil {
		return err
	}
	if _, err := writer.ExecContext(ctx, `VACUUM`); err != nil {
		return fmt.Errorf("rewriting the file: %w", err)
	}
	return emptyLog(ctx, writer)
}

func emptyLog(ctx context.Context, writer *pool) error {
	type checkpoint struct {
		Busy   bool `db:"busy"`
		Frames int  `db:"log"`
		Copied int  `db:"checkpointed"`
	}
	result, err := selectOne[checkpoint](ctx, writer, `PRAGMA wal_checkpoint(TRUNCATE)`)
	if err != nil {
		return fmt.Errorf("emptying the write-ahead log: %w", err)
	}
	if result.Busy {
		return errors.New("the write-ahead log is in use")
	}
	return nil
}
