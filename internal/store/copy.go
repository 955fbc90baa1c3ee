package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jmoiron/sqlx"
)

// OccupiedError is the refusal of a target that holds data.
type OccupiedError struct{ Table string }

func (e *OccupiedError) Error() string {
	return "the table " + e.Table + " holds other data; name an empty database"
}

// isBookkeeping recognises the tables that say nothing about any group. Jobs are
// among them, since they are made anew from the judgings.
func isBookkeeping(table string) bool {
	return slices.Contains([]string{"goose_db_version", "judges", "pending_wipes", "uptime"}, table) ||
		strings.HasPrefix(table, "river_") || strings.HasPrefix(table, "sqlite_")
}

// CopyTo copies a SQLite database, as it is at one moment, into an empty PostgreSQL
// one. It copies all or nothing, and returns the number of rows.
func (s *Store) CopyTo(ctx context.Context, url string) (rows int64, err error) {
	source, err := s.open(ctx)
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
	if err := target.migrateUnderLock(ctx); err != nil {
		return 0, err
	}
	conn, err := target.writer.Connx(ctx)
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	err = transact(ctx, source.readers, func(ctx context.Context, from *sqlx.Tx) error {
		return transact(ctx, conn, func(ctx context.Context, to *sqlx.Tx) error {
			tables, err := selectAll[string](ctx, from, `SELECT name FROM sqlite_master WHERE type = 'table'`)
			if err != nil {
				return err
			}
			for _, name := range slices.DeleteFunc(tables, isBookkeeping) {
				copied, err := copyTable(ctx, from, conn, name)
				if err != nil {
					return fmt.Errorf("copying %s: %w", name, err)
				}
				rows += copied
			}
			return target.queueAll(ctx, to)
		})
	})
	return rows, err
}

func refuseOccupied(ctx context.Context, db querier) error {
	tables, err := selectAll[string](ctx, db, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename`)
	if err != nil {
		return err
	}
	for _, name := range slices.DeleteFunc(tables, isBookkeeping) {
		occupied, err := selectOne[bool](ctx, db, `SELECT EXISTS (SELECT 1 FROM `+pgx.Identifier{name}.Sanitize()+`)`)
		if err != nil {
			return err
		}
		if occupied {
			return &OccupiedError{name}
		}
	}
	return nil
}

func copyTable(ctx context.Context, from *sqlx.Tx, to *sqlx.Conn, name string) (copied int64, err error) {
	rows, err := from.QueryxContext(ctx, `SELECT * FROM `+pgx.Identifier{name}.Sanitize()) //nolint:sqlclosecheck // the closure below hides the Close from it
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names := convert(columns, (*sql.ColumnType).Name)
	next := func() ([]any, error) {
		if !rows.Next() {
			return nil, nil
		}
		values, err := rows.SliceScan()
		if err != nil {
			return nil, err
		}
		for i, c := range columns {
			values[i] = asDeclared(values[i], c.DatabaseTypeName())
		}
		return values, nil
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
func (d *database) queueAll(ctx context.Context, tx *sqlx.Tx) error {
	rows, err := selectAll[judgingRow](ctx, tx, `SELECT id, space FROM judgings ORDER BY id`)
	if err != nil {
		return err
	}
	for _, row := range rows {
		if err := d.queueShow(ctx, tx, row.ID, row.Space); err != nil {
			return err
		}
		if err := d.queueFollow(ctx, tx, row.ID); err != nil {
			return err
		}
	}
	return nil
}
