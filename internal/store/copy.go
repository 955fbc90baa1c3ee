package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"moobot/internal/chat"
)

// OccupiedError is the refusal of a target that holds data.
type OccupiedError struct{ Table string }

func (e *OccupiedError) Error() string {
	return "the table " + e.Table + " holds other data; name an empty database"
}

// isBookkeeping recognises the tables that say nothing about any group. Jobs are
// among them, since they are made anew from the judgings.
func isBookkeeping(table string) bool {
	return table == "goose_db_version" || table == "judges" || strings.HasPrefix(table, "river_") || strings.HasPrefix(table, "sqlite_")
}

// CopyTo copies a SQLite database, as it is at one moment, into an empty PostgreSQL
// one. It copies all or nothing, and returns the number of rows.
func (s *Store) CopyTo(ctx context.Context, url string) (rows int64, err error) {
	source, err := s.open(ctx, &s.reads)
	if err != nil {
		return 0, err
	}
	target, err := dialPostgres(ctx, url)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, target.close()) }()
	if err := refuseOccupied(ctx, target.readers); err != nil {
		return 0, err
	}
	if err := target.migrateInTurn(ctx); err != nil {
		return 0, err
	}
	conn, err := target.writer.Conn(ctx)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	err = transact(ctx, source.readers, func(ctx context.Context, from *sql.Tx) error {
		return transact(ctx, conn, func(ctx context.Context, to *sql.Tx) error {
			tables, err := column[string](ctx, from, `SELECT name FROM sqlite_master WHERE type = 'table'`)
			if err != nil {
				return err
			}
			for _, name := range slices.DeleteFunc(tables, isBookkeeping) {
				copied, err := copyTable(ctx, from, conn, name)
				if rows += copied; err != nil {
					return fmt.Errorf("%s: %w", name, err)
				}
			}
			return target.queueAll(ctx, to)
		})
	})
	return rows, err
}

func refuseOccupied(ctx context.Context, db querier) error {
	tables, err := column[string](ctx, db, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename`)
	for _, name := range slices.DeleteFunc(tables, isBookkeeping) {
		if found, err := column[int](ctx, db, `SELECT 1 FROM `+pgx.Identifier{name}.Sanitize()+` LIMIT 1`); err != nil {
			return err
		} else if found != nil {
			return &OccupiedError{name}
		}
	}
	return err
}

func copyTable(ctx context.Context, from *sql.Tx, to *sql.Conn, name string) (copied int64, err error) {
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+pgx.Identifier{name}.Sanitize()) //nolint:sqlclosecheck // the closure below hides the Close from it
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names, values, places := make([]string, len(columns)), make([]any, len(columns)), make([]any, len(columns))
	for i, c := range columns {
		names[i], places[i] = c.Name(), &values[i]
	}
	next := func() ([]any, error) {
		if !rows.Next() {
			return nil, nil
		}
		err := rows.Scan(places...)
		for i, c := range columns {
			values[i] = asDeclared(values[i], c.DatabaseTypeName())
		}
		return values, err
	}
	err = to.Raw(func(raw any) (err error) {
		copied, err = raw.(lenientConn).Conn.Conn().CopyFrom(ctx, pgx.Identifier{name}, names, pgx.CopyFromFunc(next))
		return err
	})
	return copied, errors.Join(err, rows.Err())
}

// asDeclared undoes SQLite's loose typing.
func asDeclared(value any, declared string) any {
	switch v := value.(type) {
	case string:
		return storable(v)
	case int64:
		if declared == "BOOLEAN" {
			return v != 0
		}
	case []byte:
		if v == nil {
			return []byte{}
		}
	}
	return value
}

// queueAll gives every judging that is under way its jobs. One that is not needed does nothing.
func (d *database) queueAll(ctx context.Context, tx *sql.Tx) error {
	type judging struct {
		id    string
		space chat.SpaceID
	}
	all, err := table(ctx, tx, func(j *judging) []any { return []any{&j.id, &j.space} }, `SELECT id, space FROM judgings ORDER BY id`)
	for i := 0; i < len(all) && err == nil; i++ {
		err = errors.Join(d.queueJudge(ctx, tx, judgeJob{ID: all[i].id}, inTurn), d.queueShow(ctx, tx, all[i].id, all[i].space))
	}
	return err
}
