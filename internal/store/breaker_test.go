package store

import (
	"context"
	"database/sql"
	"errors"
	"testing"
	"time"

	"moobot/internal/testkit"
)

// holdEvent begins a write that keeps others from claiming an event, until it is rolled back.
func holdEvent(t *testing.T, s *Store, key string) *sql.Tx {
	t.Helper()
	must(t, s.Ping(t.Context()))
	tx, err := s.db.writer.BeginTx(t.Context(), nil)
	must(t, err)
	must(t, second(tx.ExecContext(t.Context(), `INSERT INTO handled_events VALUES ($1, 0)`, key)))
	return tx
}

func wantError(t *testing.T, want, got error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got the error %v, want %v", got, want)
	}
}

// isRefused reports whether a write is turned away without being tried.
func (s *site) isRefused() bool {
	tried := false
	err := s.do(s.t.Context(), call{writes: true, timeout: callTimeout}, func(context.Context, *database) error {
		tried = true
		return errors.New("it failed")
	})
	wantError(s.t, ErrUnavailable, err)
	return !tried
}

func aSlowWriteFailsOnlyThoseThatWaitForIt(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, s.Ping(ctx))
	for _, process := range []*Store{s.Store, s.another()} {
		slow := holdEvent(t, process, "event")
		wantError(t, ErrUnavailable, second(s.Claim(ctx, "event")))
		if s.isRefused() {
			t.Error("writes are switched off")
		}
		must(t, slow.Rollback(), s.SetName(ctx, club.Space, "ann", "Ann"))
	}
}

func aFailedQueryFailsNoOther(t *testing.T, s *site) {
	ctx := t.Context()
	must(t, s.run(`DROP TABLE members`))
	wantError(t, ErrUnavailable, second(s.Members(ctx, club)))
	wantError(t, ErrUnavailable, s.Enrol(ctx, club, "ann"))
	must(t, second(s.Space(ctx, club.Space)), s.Ping(ctx))
}

func aCallerWhoGivesUpFailsNoOther(t *testing.T, s *site) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, context.Canceled, s.Ping(ended))
	must(t, s.Ping(t.Context()))
}

func TestAFileThatStaysLockedIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	ctx, s := t.Context(), onFile(t)
	must(t, s.Ping(ctx))
	lock := holdEvent(t, s.another(), "event")
	wantError(t, ErrUnavailable, s.Ping(ctx))
	s.now = s.now.Add(bulkTimeout)
	wantError(t, ErrUnavailable, s.Ping(ctx))
	if !s.isRefused() {
		t.Error("writes still wait for the lock")
	}
	must(t, second(s.Space(ctx, club.Space)), lock.Rollback(), s.Ping(ctx))
}

func TestAServerThatIsDownIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	ctx, server := t.Context(), testkit.StartPostgres(t)
	s := newSite(t, Options{URL: server.NewDatabase(t)})
	for _, step := range []time.Duration{time.Minute, -time.Hour} {
		must(t, s.Ping(ctx))
		server.Crash()
		wantError(t, ErrUnavailable, s.Ping(ctx))
		if !s.isRefused() {
			t.Error("calls still go to the server")
		}
		server.Start()
		s.now = s.now.Add(step)
	}
	must(t, s.Ping(ctx))
}
