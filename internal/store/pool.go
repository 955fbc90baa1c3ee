package store

import (
	"context"
	"database/sql"
	"sync"
)

// pool is a set of connections that prepares each busy query once, which is a
// third of the cost of running it.
type pool struct {
	*sql.DB
	statements sync.Map // of *sql.Stmt by query; closing the DB closes them
}

func (p *pool) prepared(ctx context.Context, query string) (*sql.Stmt, error) {
	cached, _ := p.statements.Load(query)
	if statement, ok := cached.(*sql.Stmt); ok {
		return statement, nil
	}
	statement, err := p.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if _, raced := p.statements.LoadOrStore(query, statement); raced {
		_ = statement.Close() //nolint:sqlclosecheck // the other one is as good
		return p.prepared(ctx, query)
	}
	return statement, nil
}

// column returns the values of a query with one column.
func column[T any](ctx context.Context, db *pool, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		var value T
		if err := rows.Scan(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}
