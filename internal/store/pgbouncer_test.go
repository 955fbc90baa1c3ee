package store

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"moobot/internal/testkit"
)

func freePort(t *testing.T) int {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// startPgBouncer puts a pooler with its default settings in front of a database, and returns its URL.
func startPgBouncer(t *testing.T, url string) string {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer") // only root has that on the PATH
	}
	testkit.Need(t, "PgBouncer", err)
	server, err := pgx.ParseConfig(url)
	must(t, err)
	port := freePort(t)
	settings := fmt.Sprintf(`[databases]
moobot = host=%s dbname=%s user=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = session
`, server.Host, server.Database, server.User, port)
	if os.Getuid() == 0 {
		settings += "user = nobody\n" // it refuses root
	}
	path := filepath.Join(t.TempDir(), "pgbouncer.ini")
	must(t, os.WriteFile(path, []byte(settings), 0o600))

	// It must outlast the stores, which are closed after the test's context has ended.
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	pooler := exec.CommandContext(ctx, program, path)
	log, err := pooler.StderrPipe()
	must(t, err, pooler.Start())
	t.Cleanup(func() {
		stop()
		_ = pooler.Wait() // it was killed
	})
	var said []string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if strings.Contains(lines.Text(), "process up") {
			go io.Copy(io.Discard, log) //nolint:errcheck // it only keeps the pipe from filling
			return fmt.Sprintf("postgres://moobot@127.0.0.1:%d/moobot?sslmode=disable", port)
		}
		said = append(said, lines.Text())
	}
	t.Fatalf("PgBouncer did not start:\n%s", strings.Join(said, "\n"))
	return ""
}

func TestThroughPgBouncer(t *testing.T) {
	t.Parallel()
	server := testkit.StartPostgres(t)
	pooled := func(t *testing.T) string { return startPgBouncer(t, server.NewDatabase(t)) }
	for name, test := range map[string]func(*testing.T, *site){
		"every kind of record is read back": everyRecordIsReadBack,
		"the queues run":                    jobsRunAfterAClockIsSetBack,
		"an idle transaction is ended": func(t *testing.T, s *site) {
			same(t, []string{"10s"})(s.texts(`SHOW idle_in_transaction_session_timeout`))
		},
	} {
		t.Run(name, func(t *testing.T) { test(t, newSite(t, Options{URL: pooled(t)})) })
	}
	t.Run("a file is copied", func(t *testing.T) {
		from, url := onFile(t), pooled(t)
		from.record()
		must(t, second(from.CopyTo(t.Context(), url)))
		newSite(t, Options{URL: url}).readBack()
	})
}
