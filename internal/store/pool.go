package store

import (
	"context"
	"database/sql"
	"sync"
	"time"
)

// pool is a set of connections that prepares each busy query once, which is a
// third of the cost of running it.
type pool struct {
	*sql.DB
	statements sync.Map // of *sql.Stmt by query; closing the DB closes them
}

func newPool(db *sql.DB, connections int) *pool {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &pool{DB: db}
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

// querier is a pool or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// reusing is a pool that prepares its queries.
type reusing struct{ *pool }

func (r reusing) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := r.prepared(ctx, query) //nolint:sqlclosecheck // the pool keeps it
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

// table returns a query's rows. fields gives the places in a row that its columns go to.
func table[Row any](ctx context.Context, db querier, fields func(*Row) []any, query string, args ...any) ([]Row, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []Row
	for rows.Next() {
		var row Row
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// column returns the values of a query with one column.
func column[T any](ctx context.Context, db querier, query string, args ...any) ([]T, error) {
	return table(ctx, db, func(value *T) []any { return []any{value} }, query, args...)
}

// unixTime scans seconds into a time. NULL and 0 are the zero time.
type unixTime struct{ into *time.Time }

func (u unixTime) Scan(value any) error {
	var seconds sql.NullInt64
	err := seconds.Scan(value)
	if seconds.Int64 != 0 {
		*u.into = time.Unix(seconds.Int64, 0)
	}
	return err
}

// statement is a query with its arguments.
type statement struct {
	query string
	args  []any
}

func sqlOf(query string, args ...any) statement { return statement{query, args} }

// beginner is a pool or one of its connections.
type beginner interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

// transact commits work, or if that fails, undoes it.
func transact(ctx context.Context, db beginner, work func(context.Context, *sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(ctx, tx); err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return err
	}
	return tx.Commit()
}

// execAll runs statements in order, up to the first that fails.
func execAll(ctx context.Context, tx *sql.Tx, statements ...statement) error {
	for _, s := range statements {
		if _, err := tx.ExecContext(ctx, s.query, s.args...); err != nil {
			return err
		}
	}
	return nil
}

// changes runs a statement, and reports whether it changed a row.
func changes(ctx context.Context, tx *sql.Tx, query string, args ...any) (bool, error) {
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return false, err
	}
	changed, err := result.RowsAffected()
	return changed > 0, err
}

// seconds is how a time is stored. The zero time is 0.
func seconds(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.Unix()
}
