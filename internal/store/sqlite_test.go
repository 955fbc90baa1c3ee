package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"moobot/internal/testkit"
)

func TestANewerFileIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "moobot.db")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.ExecContext(t.Context(), `CREATE TABLE goose_db_version (version_id INTEGER); INSERT INTO goose_db_version VALUES (999)`)
	must(t, err, db.Close())
	before := testkit.ReadFile(t, path)

	err = newSite(t, Options{Dir: dir}).Ping(t.Context())
	if newer, ok := errors.AsType[*NewerError](err); !ok || newer.Found != 999 || testkit.ReadFile(t, path) != before {
		t.Errorf("got error %v, want a refusal of version 999 that changes nothing", err)
	}
}

func TestABrokenDatabaseIsLeftAloneAndTriedAgainLater(t *testing.T) {
	s := newSite(t, Options{Dir: t.TempDir()})
	const garbage = "this is not a database, but it may be somebody's only copy of something"
	must(t, os.WriteFile(s.Name(), []byte(garbage), 0o600))
	if err := s.Ping(t.Context()); !errors.Is(err, ErrUnavailable) || testkit.ReadFile(t, s.Name()) != garbage {
		t.Fatalf("got error %v, want ErrUnavailable and the file unchanged", err)
	}
	must(t, os.Remove(s.Name()))
	if s.Ping(t.Context()) == nil {
		t.Error("the store tried again at once")
	}
	s.now = s.now.Add(time.Minute)
	must(t, s.Ping(t.Context()))
}

func TestALockedDatabaseCanStillBeRead(t *testing.T) {
	ctx, s := t.Context(), newSite(t, Options{Dir: t.TempDir()})
	must(t, s.SetTimeZone(ctx, "a", "Asia/Seoul"))
	other, err := sql.Open("sqlite", s.Name()+"?_txlock=immediate")
	must(t, err)
	defer other.Close()
	lock, err := other.BeginTx(ctx, nil)
	must(t, err)
	_, writeErr := s.Claim(ctx, "event")
	space, err := s.Space(ctx, "a")
	if must(t, err, lock.Rollback()); !errors.Is(writeErr, ErrUnavailable) || space.TimeZone != "Asia/Seoul" {
		t.Errorf("writing gave %v and reading %+v", writeErr, space)
	}
}

func TestBackupDuringWrites(t *testing.T) {
	ctx, s, restored := t.Context(), newSite(t, Options{Dir: t.TempDir()}), newSite(t, Options{Dir: t.TempDir()})
	must(t, s.SetTimeZone(ctx, "a", "Asia/Seoul"))
	var writing sync.WaitGroup
	writing.Go(func() {
		for i := range 200 {
			if _, err := s.Claim(ctx, string(rune('a'+i))); err != nil {
				t.Error(err)
			}
		}
	})
	err := s.Backup(ctx, restored.Name())
	writing.Wait()
	space, readErr := restored.Space(ctx, "a")
	if must(t, err, readErr); space.TimeZone != "Asia/Seoul" {
		t.Errorf("the copy has %+v", space)
	}
}
