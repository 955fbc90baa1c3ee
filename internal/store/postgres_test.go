package store

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"moobot/internal/testkit"
)

func TestCopyingToPostgreSQL(t *testing.T) {
	t.Parallel()
	ctx, server, from := t.Context(), testkit.StartPostgres(t), onFile(t)
	url := server.NewDatabase(t)
	from.record()
	must(t, second(from.SaveInput(ctx, "other", "ann", "\x00\xff")), newSite(t, Options{URL: url}).Ping(ctx), second(from.CopyTo(ctx, url)))
	if _, err := from.CopyTo(ctx, url); !errors.As(err, new(*OccupiedError)) {
		t.Errorf("a second copy gave %v", err)
	}
	newSite(t, Options{URL: url}).readBack()

	url = server.NewDatabase(t)
	foreign, err := dialPostgres(ctx, url)
	must(t, err)
	defer foreign.close()
	must(t, second(foreign.writer.ExecContext(ctx, `CREATE TABLE "Their Shop" AS SELECT 1`)))
	_, err = from.CopyTo(ctx, url)
	if occupied, ok := errors.AsType[*OccupiedError](err); !ok || occupied.Table != "Their Shop" {
		t.Errorf("another program's database gave %v", err)
	}
	if err := newSite(t, Options{URL: url}).Ping(ctx); !errors.As(err, new(*OccupiedError)) {
		t.Errorf("opening another program's database gave %v", err)
	}
	same(t, []string{"Their Shop"})(selectAll[string](ctx, foreign.readers, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`))
}

func TestAVerdictOutlastsARestartOfTheServer(t *testing.T) {
	t.Parallel()
	ctx, server := t.Context(), testkit.StartPostgres(t)
	s := New(Options{URL: server.NewDatabase(t)})
	defer s.Close()
	must(t, second(s.Enqueue(ctx, Judging{Submission: waiting})))
	server.Crash()
	if err := s.Ping(ctx); !errors.Is(err, ErrUnavailable) || strings.Contains(err.Error()+s.Name(), "secret") {
		t.Errorf("without its server, %s gave %v", s.Name(), err)
	}
	var finishing sync.WaitGroup
	finishing.Go(func() {
		if err := s.FinishJudging(ctx, waiting.ID, right.Outcome); err != nil {
			t.Error(err)
		}
	})
	server.Start()
	finishing.Wait()
	judged := waiting
	judged.Outcome = right.Outcome
	same(t, judged)(s.Submission(ctx, club.Space, waiting.ID))
}

func TestAMistypedURLKeepsItsPassword(t *testing.T) {
	for _, url := range []string{"postgres://moobot:a@secret@127.0.0.1:1/a", "postgres://moobot:12/secret@127.0.0.1:1/a", "mysql://moobot:secret@127.0.0.1:1/a"} {
		if _, err := parseURL(url); !errors.Is(err, ErrURL) || strings.Contains(serverName(url), "secret") {
			t.Errorf("%s is called %s (error: %v)", url, serverName(url), err)
		}
	}
}

func TestWhatAServerCannotDoIsSaidAndHoldsNobodyElseUp(t *testing.T) {
	t.Parallel()
	ctx, server := t.Context(), testkit.StartPostgres(t)
	s := newSite(t, Options{URL: server.NewDatabase(t)})
	must(t, s.Ping(ctx), second(s.db.writer.ExecContext(ctx, `CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0`)))
	if err := newSite(t, Options{URL: strings.Replace(s.url, "/test1", "/latin", 1)}).Ping(ctx); err == nil || !strings.Contains(err.Error(), "LATIN1") {
		t.Errorf("another encoding gave %v", err)
	}

	holder, err := s.db.writer.BeginTxx(ctx, nil)
	must(t, err, s.db.lock(ctx, holder, "busy"), execAll(ctx, holder, sqlOf(`SELECT pg_advisory_xact_lock($1, 0)`, migrationLock)), s.another().Ping(ctx))
	if err := s.add("a", "busy", "ann"); !errors.Is(err, ErrUnavailable) {
		t.Errorf("a space that stays locked gave %v", err)
	}
	must(t, s.add("b", "other", "ann"), holder.Rollback())
}
