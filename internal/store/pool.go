package store

import (
	"context"
	"database/sql"
	"sync"

	"github.com/jmoiron/sqlx"
)

// pool is a set of connections that prepares each busy query once, which is a
// third of the cost of running it.
type pool struct {
	*sqlx.DB
	statements sync.Map // of *sqlx.Stmt by query; closing the DB closes them
}

func newPool(db *sql.DB, connections int) *pool {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	// sqlx needs a driver's name only to rewrite placeholders, and both databases take $1.
	return &pool{DB: sqlx.NewDb(db, "")}
}

func (p *pool) prepared(ctx context.Context, query string) (*sqlx.Stmt, error) {
	cached, _ := p.statements.Load(query)
	if statement, ok := cached.(*sqlx.Stmt); ok {
		return statement, nil
	}
	statement, err := p.PreparexContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if _, raced := p.statements.LoadOrStore(query, statement); raced {
		_ = statement.Close() //nolint:sqlclosecheck // the other one is as good
		return p.prepared(ctx, query)
	}
	return statement, nil
}

// preparing is a pool that keeps its queries prepared.
type preparing struct{ *pool }

func (p preparing) SelectContext(ctx context.Context, rows any, query string, args ...any) error {
	statement, err := p.prepared(ctx, query) //nolint:sqlclosecheck // the pool keeps it
	if err != nil {
		return err
	}
	return statement.SelectContext(ctx, rows, args...)
}
