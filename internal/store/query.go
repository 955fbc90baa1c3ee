package store

import (
	"context"
	"database/sql"

	"github.com/jmoiron/sqlx"
)

// querier is a pool or a transaction.
type querier interface {
	SelectContext(ctx context.Context, rows any, query string, args ...any) error
}

// selectAll returns a query's rows. A Row is the value of the only column, or a
// struct whose db tags name the columns.
func selectAll[Row any](ctx context.Context, db querier, query string, args ...any) ([]Row, error) {
	var rows []Row
	if err := db.SelectContext(ctx, &rows, query, args...); err != nil {
		return nil, err
	}
	return rows, nil
}

// selectOne returns a query's only row, or the zero Row if it has none.
func selectOne[Row any](ctx context.Context, db querier, query string, args ...any) (row Row, err error) {
	rows, err := selectAll[Row](ctx, db, query, args...)
	if len(rows) == 0 {
		return row, err
	}
	return rows[0], nil
}

// convert turns rows into the values that callers get.
func convert[Row, Value any](rows []Row, toValue func(Row) Value) (values []Value) {
	for _, row := range rows {
		values = append(values, toValue(row))
	}
	return values
}

// statement is a query with its arguments.
type statement struct {
	query string
	args  []any
}

func sqlOf(query string, args ...any) statement { return statement{query, args} }

// beginner is a pool or one of its connections.
type beginner interface {
	BeginTxx(context.Context, *sql.TxOptions) (*sqlx.Tx, error)
}

// txFunc is the body of a transaction.
type txFunc func(context.Context, *sqlx.Tx) error

// transact commits body, or if that fails, undoes it.
func transact(ctx context.Context, db beginner, body txFunc) error {
	tx, err := db.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	if err := body(ctx, tx); err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return err
	}
	return tx.Commit()
}

// execOne runs a statement whose result does not matter.
func execOne(ctx context.Context, tx *sqlx.Tx, query string, args ...any) error {
	_, err := tx.ExecContext(ctx, query, args...)
	return err
}

// execAll runs statements in order, up to the first that fails.
func execAll(ctx context.Context, tx *sqlx.Tx, statements ...statement) error {
	for _, s := range statements {
		if err := execOne(ctx, tx, s.query, s.args...); err != nil {
			return err
		}
	}
	return nil
}

// changes runs a statement, and reports whether it changed a row.
func changes(ctx context.Context, tx *sqlx.Tx, query string, args ...any) (bool, error) {
	changed, err := rowsAffected(tx.ExecContext(ctx, query, args...))
	return changed > 0, err
}

func rowsAffected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
