package testkit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Postgres is a real server of a test's own. It listens only on a socket in its folder.
type Postgres struct {
	t             testing.TB
	dir, programs string
	databases     atomic.Int32
}

// nobody runs the server for root, whom it refuses.
const nobody = 65534

// StartPostgres runs a server until the test ends.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Debian keeps it off the PATH
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = slices.Insert(found, 0, onPath)
	}
	if found == nil {
		Need(t, "PostgreSQL", errors.New("initdb is not installed"))
	}
	dir, err := os.MkdirTemp("", "pg") //nolint:usetesting // the test's own folder is private, and too long for a socket
	Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	if os.Getuid() == 0 {
		Must(t, os.Chown(dir, nobody, nobody))
	}
	p := &Postgres{t: t, dir: dir, programs: filepath.Dir(found[len(found)-1])}
	Must(t, p.run("initdb", "--no-sync", "--auth=trust", "--username=moobot", "--encoding=UTF8", "--no-locale"))
	p.Start()
	t.Cleanup(func() { _ = p.run("pg_ctl", "stop", "--mode=immediate") }) // it may be down already
	return p
}

func (p *Postgres) run(program string, args ...string) error {
	args = append([]string{filepath.Join(p.programs, program)}, args...)
	if os.Getuid() == 0 {
		args = append([]string{"setpriv", fmt.Sprint("--reuid=", nobody), fmt.Sprint("--regid=", nobody), "--clear-groups"}, args...)
	}
	cmd := exec.CommandContext(context.Background(), args[0], args[1:]...)
	cmd.Dir, cmd.Env = p.dir, []string{"PGDATA=" + filepath.Join(p.dir, "data")}
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, out)
	}
	return nil
}

// Start waits until the server takes connections.
func (p *Postgres) Start() {
	p.t.Helper()
	Must(p.t, p.run("pg_ctl", "start", "--log=log", "--options=-c listen_addresses= -c fsync=off -k "+p.dir))
}

// Crash stops the server with no goodbye to its clients.
func (p *Postgres) Crash() {
	p.t.Helper()
	Must(p.t, p.run("pg_ctl", "stop", "--mode=immediate"))
}

func (p *Postgres) url(database string) string {
	return "postgres://moobot:secret@/" + database + "?host=" + p.dir
}

// NewDatabase returns the URL of an empty database.
func (p *Postgres) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("test", p.databases.Add(1))
	conn, err := pgx.Connect(t.Context(), p.url("postgres"))
	Must(t, err)
	_, err = conn.Exec(t.Context(), "CREATE DATABASE "+name)
	Must(t, err, conn.Close(t.Context()))
	return p.url(name)
}
