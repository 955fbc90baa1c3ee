package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"moobot/internal/metrics"
	"moobot/internal/store"
	"moobot/solver"
)

// serveHealth serves /healthz, /readyz and /metrics, if an address is set.
func (p *process) serveHealth(ctx context.Context, platforms []platform, db *store.Store, counters *metrics.Metrics, log *slog.Logger) (stop func(), err error) {
	if p.config.Listen == "" {
		return func() {}, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", p.config.Listen)
	if err != nil {
		return nil, p.fail(exitSetUp, solver.Say("cli.listen").With("error", err.Error()))
	}
	counters.WatchBacklog(func() (int, int, time.Duration, error) {
		backlog, err := db.Backlog(ctx)
		return backlog.Waiting, backlog.Judges, backlog.Oldest, err
	})
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", counters.Handler())
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		var report strings.Builder
		state := func(name string, up bool) bool {
			fmt.Fprintln(&report, name, map[bool]string{true: "up", false: "down"}[up])
			return up
		}
		ready := ctx.Err() == nil
		for _, platform := range platforms {
			ready = state(platform.name, counters.Connected(platform.name)) && ready
		}
		// A bot solves without its database, but a worker is of no use.
		if stored := state("database", db.Ping(r.Context()) == nil); !ready || !stored && platforms == nil {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		_, _ = io.WriteString(w, report.String())
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() { _ = server.Serve(listener) }() // it returns only when it is closed
	log.Info("listening", "address", listener.Addr().String())
	return func() { _ = server.Close() }, nil
}
