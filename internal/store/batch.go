package store

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
)

// batch is the single statements that arrive while SQLite's writer is busy. They share
// the next transaction, since a commit costs far more than a statement.
type batch struct {
	writes []*batched
	done   chan struct{}
	err    error
}

type batched struct {
	doing     string
	statement *sqlx.Stmt
	args      []any
	changed   int64
}

// exec runs one statement, and returns how many rows it changed once that is committed.
func (s *Store) exec(ctx context.Context, doing, query string, args ...any) (changed int64, err error) {
	if s == nil {
		return 0, ErrUnavailable
	}
	// A server has many writers, and two batches could wait for each other's rows.
	if s.IsShared() {
		err = s.do(ctx, call{doing: doing, writes: true, timeout: callTimeout}, func(ctx context.Context, db *database) (err error) {
			changed, err = rowsAffected(db.readers.ExecContext(ctx, query, args...))
			return err
		})
		return changed, err
	}
	s.wiper.awaitEnd(ctx) // preparing needs the writer too
	write := &batched{doing: doing, args: args}
	// Preparing takes no lock, so its success must not count as that of a write.
	err = s.do(ctx, call{doing: doing, timeout: callTimeout}, func(ctx context.Context, db *database) (err error) {
		write.statement, err = db.writer.prepared(ctx, query)
		return err
	})
	if err != nil {
		return 0, err
	}
	b, first := s.joinBatch(write)
	if first {
		s.commit(context.WithoutCancel(ctx), b) // the others have not given up
	}
	<-b.done
	if b.err != nil {
		return 0, b.err
	}
	return write.changed, nil
}

// joinBatch adds a write to the next batch. The first to join must commit it.
func (s *Store) joinBatch(write *batched) (b *batch, first bool) {
	s.batchMu.Lock()
	defer s.batchMu.Unlock()
	first = s.nextBatch == nil
	if first {
		s.nextBatch = &batch{done: make(chan struct{})}
	}
	s.nextBatch.writes = append(s.nextBatch.writes, write)
	return s.nextBatch, first
}

// closeBatch sends later writes to a new batch.
func (s *Store) closeBatch(b *batch) {
	s.batchMu.Lock()
	defer s.batchMu.Unlock()
	if s.nextBatch == b {
		s.nextBatch = nil
	}
}

// commit lets a batch grow until the writer is free, and then runs it.
func (s *Store) commit(ctx context.Context, b *batch) {
	defer close(b.done)
	defer s.closeBatch(b)
	b.err = s.write(ctx, "writing a batch", func(ctx context.Context, tx *sqlx.Tx) (err error) {
		s.closeBatch(b)
		for _, write := range b.writes {
			statement := tx.StmtContext(ctx, write.statement.Stmt) //nolint:sqlclosecheck // the transaction closes it
			write.changed, err = rowsAffected(statement.ExecContext(ctx, write.args...))
			if err != nil {
				return fmt.Errorf("%s: %w", write.doing, err)
			}
		}
		return nil
	})
}
