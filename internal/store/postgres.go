package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

const (
	// A process has these, and one more on which it hears of new jobs.
	transactionConnections, quickConnections = 6, 4
	connectTimeout                           = 2 * time.Second
	// The first keys of the advisory locks.
	migrationLock, spaceLocks = 5904, 17027
)

// ErrURL stands for the parser's own error, which may quote the password.
var ErrURL = errors.New("it is not a valid PostgreSQL URL")

func parseURL(url string) (*pgxpool.Config, error) {
	if !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return nil, ErrURL
	}
	config, err := pgxpool.ParseConfig(url)
	if missing, ok := errors.AsType[*fs.PathError](err); ok { // a certificate
		return nil, missing
	}
	// With an unescaped @ or / in it, part of the password is taken for a name.
	if err != nil || strings.Contains(config.ConnConfig.Host+config.ConnConfig.Database, "@") {
		return nil, ErrURL
	}
	return config, nil
}

// serverName names a database without its user or password.
func serverName(url string) string {
	config, err := parseURL(url)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("postgres://%s:%d/%s", config.ConnConfig.Host, config.ConnConfig.Port, config.ConnConfig.Database)
}

// dialPostgres makes no connection yet.
func dialPostgres(ctx context.Context, url string) (*database, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	server := config.ConnConfig
	server.ConnectTimeout = cmp.Or(server.ConnectTimeout, connectTimeout)
	// PgBouncer refuses all but a few start-up parameters. Any other belongs in setUpSession.
	server.RuntimeParams["application_name"] = cmp.Or(server.RuntimeParams["application_name"], "moobot")
	server.RuntimeParams["client_encoding"] = "UTF8"
	listeners, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	connector := lenientConnector{stdlib.GetConnector(*server, stdlib.OptionAfterConnect(setUpSession))}
	writer := newPool(sql.OpenDB(connector), transactionConnections)
	return &database{
		writer:  writer,
		readers: newPool(sql.OpenDB(connector), quickConnections),
		dialect: goose.DialectPostgres,
		driver:  riverdatabasesql.NewWithPgxListener(writer.DB.DB, listeners),
		health:  serverHealth(server),
		release: listeners.Close,
	}, nil
}

func setUpSession(ctx context.Context, conn *pgx.Conn) error {
	// A machine that drops off the network must not keep its locks.
	if _, err := conn.Exec(ctx, `SET idle_in_transaction_session_timeout = '10s'`); err != nil {
		return errors.Join(err, conn.Close(ctx))
	}
	return nil
}

// serverHealth finds a server down if it does not answer a new connection.
func serverHealth(server *pgx.ConnConfig) healthCheck {
	const tooManyConnections = "53300"
	probe := func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, server.ConnectTimeout)
		defer cancel()
		conn, err := pgx.ConnectConfig(ctx, server)
		if hasCode(err, tooManyConnections) {
			return nil // it is up, and the connections that we hold still work
		}
		if err != nil {
			return err
		}
		defer conn.Close(ctx)
		return conn.Ping(ctx) // a pooler accepts connections without its server
	}
	return healthCheck{probe: probe, interval: retryInterval}
}

func openPostgres(ctx context.Context, url string) (*database, error) {
	d, err := dialPostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	if err := d.migrateUnderLock(ctx); err != nil {
		return nil, errors.Join(err, d.close())
	}
	return d, nil
}

// migrateUnderLock lets one process migrate, while any that start with it wait.
func (d *database) migrateUnderLock(ctx context.Context) error {
	const hasVersions = `SELECT to_regclass('goose_db_version') IS NOT NULL`
	checkCtx, cancel := context.WithTimeout(ctx, serverTimeout)
	defer cancel()
	found, err := schemaVersion(checkCtx, d.readers, hasVersions)
	if err != nil {
		return err
	}
	if d.isCurrent(checkCtx, found) {
		return d.migrate(checkCtx, found)
	}
	lock, err := d.writer.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Rollback() }() // it has written nothing
	err = execAll(ctx, lock,
		sqlOf(`SET LOCAL idle_in_transaction_session_timeout = '10min'`),
		sqlOf(`SET LOCAL lock_timeout = '15s'`),
		sqlOf(`SELECT pg_advisory_xact_lock($1, 0)`, migrationLock))
	if err != nil {
		return fmt.Errorf("waiting for another process to migrate: %w", err)
	}
	if err := d.refuseUnfit(ctx); err != nil {
		return err
	}
	found, err = schemaVersion(ctx, d.readers, hasVersions)
	if err != nil {
		return err
	}
	return d.migrate(ctx, found)
}

// refuseUnfit keeps the tables out of a database that cannot hold every name, and out
// of another program's, which a DATABASE_URL in the shell may well be.
func (d *database) refuseUnfit(ctx context.Context) error {
	type row struct {
		Encoding string `db:"encoding"`
		Ours     bool   `db:"ours"`
	}
	found, err := selectOne[row](ctx, d.readers, `SELECT current_setting('server_encoding') AS encoding, to_regclass('handled_events') IS NOT NULL AS ours`)
	switch {
	case err != nil || found.Ours:
		return err
	case found.Encoding != "UTF8" && found.Encoding != "SQL_ASCII": // which takes any bytes
		return fmt.Errorf("its encoding is %s; make one with createdb -E UTF8 -T template0", found.Encoding)
	}
	return refuseOccupied(ctx, d.readers)
}

// isBadValue recognises a value that the server cannot hold, which says nothing about the next call.
func isBadValue(err error) bool { return hasCode(err, "22") || hasCode(err, "54") }

func hasCode(err error, prefix string) bool {
	refused, ok := errors.AsType[*pgconn.PgError](err)
	return ok && strings.HasPrefix(refused.Code, prefix)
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
