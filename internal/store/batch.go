package store

import (
	"context"
	"database/sql"
)

// batch is the single statements that arrive while SQLite's writer is busy. They share
// the next transaction, since a commit costs far more than a statement.
type batch struct {
	writes []*batched
	done   chan struct{}
	err    error
}

type batched struct {
	statement *sql.Stmt
	args      []any
	changed   int64
}

// exec runs one statement, and returns how many rows it changed once that is committed.
func (s *Store) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	// A server has many writers, and two batches could wait for each other's rows.
	if s.IsShared() {
		err = s.use(ctx, true, callTimeout, func(ctx context.Context, _ *pool) error {
			result, err := s.db.readers.ExecContext(ctx, query, args...)
			if err == nil {
				changed, err = result.RowsAffected()
			}
			return err
		})
		return changed, err
	}
	write := &batched{args: args}
	if err := s.use(ctx, true, callTimeout, func(ctx context.Context, db *pool) (err error) {
		write.statement, err = db.prepared(ctx, query)
		return err
	}); err != nil {
		return 0, err
	}

	s.batching.Lock()
	b, leads := s.forming, s.forming == nil
	if leads {
		b = &batch{done: make(chan struct{})}
		s.forming = b
	}
	b.writes = append(b.writes, write)
	s.batching.Unlock()

	if leads {
		s.commit(context.WithoutCancel(ctx), b) // the others have not given up
	}
	if <-b.done; b.err != nil {
		return 0, b.err
	}
	return write.changed, nil
}

// commit lets a batch grow until the writer is free, and then runs it.
func (s *Store) commit(ctx context.Context, b *batch) {
	seal := func() {
		s.batching.Lock()
		defer s.batching.Unlock()
		if s.forming == b {
			s.forming = nil
		}
	}
	defer close(b.done)
	defer seal()
	b.err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		seal()
		for _, write := range b.writes {
			result, err := tx.StmtContext(ctx, write.statement).ExecContext(ctx, write.args...) //nolint:sqlclosecheck // the transaction closes it
			if err == nil {
				write.changed, err = result.RowsAffected()
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
