package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

const (
	// serverConnections is a process's most, beside the one on which it hears of new jobs.
	serverConnections = 8
	connectTimeout    = 2 * time.Second
	// The first keys of the advisory locks.
	migrationLock, spaceLocks = 5904, 17027
)

// errURL stands for the parser's own error, which may quote the password.
var errURL = errors.New("it is not a valid PostgreSQL URL")

// serverName names a database without its user or password.
func serverName(url string) string {
	config, err := pgconn.ParseConfig(url)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("postgres://%s:%d/%s", config.Host, config.Port, config.Database)
}

// dialPostgres makes no connection yet.
func dialPostgres(ctx context.Context, url string) (*database, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, errURL
	}
	server := config.ConnConfig
	server.ConnectTimeout = cmp.Or(server.ConnectTimeout, connectTimeout)
	server.RuntimeParams["application_name"] = cmp.Or(server.RuntimeParams["application_name"], "moobot")
	// A machine that drops off the network must not keep its locks.
	server.RuntimeParams["idle_in_transaction_session_timeout"] = "10s"
	listeners, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	db := newPool(sql.OpenDB(lenientConnector{stdlib.GetConnector(*server)}), serverConnections)
	return &database{
		writer: db, readers: db, dialect: goose.DialectPostgres,
		driver: riverdatabasesql.NewWithPgxListener(db.DB, listeners), release: listeners.Close,
	}, nil
}

func openPostgres(ctx context.Context, url string) (*database, error) {
	d, err := dialPostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	if err := d.migrateInTurn(ctx); err != nil {
		return nil, errors.Join(err, d.close())
	}
	return d, nil
}

// migrateInTurn lets one process migrate, while any that start with it wait.
func (d *database) migrateInTurn(ctx context.Context) error {
	turn, err := d.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = turn.Rollback() }() // it only holds the lock
	if err := execAll(ctx, turn,
		sqlOf(`SET LOCAL idle_in_transaction_session_timeout = '10min'`), sqlOf(`SELECT pg_advisory_xact_lock($1, 0)`, migrationLock)); err != nil {
		return err
	}
	found, err := schemaVersion(ctx, d.writer, `SELECT to_regclass('goose_db_version') IS NOT NULL`)
	if err != nil {
		return err
	}
	return d.migrate(ctx, found)
}

// isOneCallsFault recognises a value that the server cannot hold, or a deadlock.
// Neither says anything about the next call.
func isOneCallsFault(err error) bool {
	refused, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains([]string{"22", "40", "54"}, refused.Code[:2])
}

// lenientConnector makes connections that take any text, as SQLite does.
type lenientConnector struct{ driver.Connector }

type lenientConn struct{ *stdlib.Conn }

func (c lenientConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if pgx, ok := conn.(*stdlib.Conn); ok {
		return lenientConn{pgx}, nil
	}
	return nil, err
}

// CheckNamedValue reduces a value to a basic type as other drivers do, and leaves the rest to pgx.
func (lenientConn) CheckNamedValue(arg *driver.NamedValue) error {
	if basic, err := driver.DefaultParameterConverter.ConvertValue(arg.Value); err == nil {
		arg.Value = basic
	}
	if text, ok := arg.Value.(string); ok {
		arg.Value = storable(text)
	}
	return nil
}

// storable replaces what PostgreSQL's text cannot hold.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\ufffd")
}
