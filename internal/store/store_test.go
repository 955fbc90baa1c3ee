package store_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/testkit"
)

func open(t *testing.T, dir string, now *time.Time) *store.Store {
	s := store.New(store.Options{Dir: dir, Now: func() time.Time { return *now }})
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestSettingsStayInTheirSpace(t *testing.T) {
	ctx, s := t.Context(), open(t, filepath.Join(t.TempDir(), "새 폴더 #1?"), new(time.Now()))
	must(t,
		s.SetUserLang(ctx, "a", "ann", chat.Korean), s.SetSpaceLang(ctx, "a", chat.English), s.SetTimeZone(ctx, "a", "Asia/Seoul"),
		s.SetPasteRule(ctx, "a", store.PasteRule{Ignore: true, Except: []chat.ChannelID{"1", "2"}}),
		s.SetPastesIn(ctx, "a", []chat.ChannelID{"2"}, false), s.SetPastesIn(ctx, "a", []chat.ChannelID{"3", "3"}, true),
		s.SetOrganisers(ctx, "a", []chat.UserID{"ann", "'; DROP TABLE organisers"}, true), s.SetOrganisers(ctx, "a", []chat.UserID{"ann"}, false))
	digest, err := s.SaveInput(ctx, "a", "ann", "13")
	must(t, err)

	type seen struct {
		Space     store.Space
		Languages store.Languages
		Input     string
	}
	for id, want := range map[chat.SpaceID]seen{"b": {}, "a": {
		store.Space{
			Lang: chat.English, TimeZone: "Asia/Seoul", Organisers: []chat.UserID{"'; DROP TABLE organisers"},
			Pastes: store.PasteRule{Ignore: true, Except: []chat.ChannelID{"1", "3"}},
		},
		store.Languages{User: chat.Korean, Space: chat.English}, "13",
	}} {
		space, err1 := s.Space(ctx, id)
		languages, err2 := s.Languages(ctx, id, "ann")
		input, err3 := s.Input(ctx, id, digest)
		must(t, err1, err2, err3)
		if diff := cmp.Diff(want, seen{space, languages, input}); diff != "" {
			t.Errorf("space %s:\n%s", id, diff)
		}
	}
}

func TestRecordsExpire(t *testing.T) {
	now := time.Now()
	ctx, s := t.Context(), open(t, t.TempDir(), &now)
	key, reply := store.MessageKey{Space: "a", Channel: "c", ID: "m"}, store.Reply{Version: 2, Digest: "d", Address: "x"}
	digest, err1 := s.SaveInput(ctx, "a", "ann", "13")
	_, err2 := s.Claim(ctx, "event")
	must(t, err1, err2, s.SaveReply(ctx, key, reply), s.SaveReply(ctx, key, store.Reply{Version: 1}))

	now = now.Add(store.KeepDays*24*time.Hour - time.Second)
	for _, want := range []struct {
		input string
		reply store.Reply
		first bool
	}{{"13", reply, true}, {}} {
		must(t, s.Sweep(ctx))
		input, err1 := s.Input(ctx, "a", digest)
		got, err2 := s.Reply(ctx, key)
		first, err3 := s.Claim(ctx, "event")
		if must(t, err1, err2, err3); input != want.input || got != want.reply || first != want.first {
			t.Errorf("got %q, %+v and %t, want %+v", input, got, first, want)
		}
		now = now.Add(time.Second)
	}
}

func TestOfProcessesThatStartTogetherOneClaimsAnEvent(t *testing.T) {
	dir := t.TempDir()
	var claims atomic.Int32
	var started sync.WaitGroup
	for range 4 {
		started.Go(func() {
			if first, err := open(t, dir, new(time.Now())).Claim(t.Context(), "event"); err != nil {
				t.Error(err)
			} else if first {
				claims.Add(1)
			}
		})
	}
	if started.Wait(); claims.Load() != 1 {
		t.Errorf("%d claims, want 1", claims.Load())
	}
}

func TestWritesThatShareATransactionKeepTheirOwnResults(t *testing.T) {
	s := open(t, t.TempDir(), new(time.Now()))
	var claims [10]atomic.Int32
	var writing sync.WaitGroup
	for i := range 5 * len(claims) {
		writing.Go(func() {
			if first, err := s.Claim(t.Context(), string(rune('a'+i%len(claims)))); err != nil {
				t.Error(err)
			} else if first {
				claims[i%len(claims)].Add(1)
			}
		})
	}
	writing.Wait()
	for i := range claims {
		if n := claims[i].Load(); n != 1 {
			t.Errorf("event %d was claimed %d times", i, n)
		}
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "moobot.db")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.ExecContext(t.Context(), `CREATE TABLE goose_db_version (version_id INTEGER); INSERT INTO goose_db_version VALUES (999)`)
	must(t, err, db.Close())
	before := testkit.ReadFile(t, path)

	err = open(t, dir, new(time.Now())).Ping(t.Context())
	if newer, ok := errors.AsType[*store.NewerError](err); !ok || newer.Found != 999 || testkit.ReadFile(t, path) != before {
		t.Errorf("got error %v, want a refusal of version 999 that changes nothing", err)
	}
}

func TestABrokenDatabaseIsLeftAloneAndTriedAgainLater(t *testing.T) {
	now := time.Now()
	s := open(t, t.TempDir(), &now)
	const garbage = "this is not a database, but it may be somebody's only copy of something"
	must(t, os.WriteFile(s.Path(), []byte(garbage), 0o600))
	if err := s.Ping(t.Context()); !errors.Is(err, store.ErrUnavailable) || testkit.ReadFile(t, s.Path()) != garbage {
		t.Fatalf("got error %v, want ErrUnavailable and the file unchanged", err)
	}
	must(t, os.Remove(s.Path()))
	if s.Ping(t.Context()) == nil {
		t.Error("the store tried again at once")
	}
	now = now.Add(time.Minute)
	must(t, s.Ping(t.Context()))
}

func TestALockedDatabaseCanStillBeRead(t *testing.T) {
	ctx, s := t.Context(), open(t, t.TempDir(), new(time.Now()))
	must(t, s.SetTimeZone(ctx, "a", "Asia/Seoul"))
	other, err := sql.Open("sqlite", s.Path()+"?_txlock=immediate")
	must(t, err)
	defer other.Close()
	lock, err := other.BeginTx(ctx, nil)
	must(t, err)
	_, writeErr := s.Claim(ctx, "event")
	space, err := s.Space(ctx, "a")
	if must(t, err, lock.Rollback()); !errors.Is(writeErr, store.ErrUnavailable) || space.TimeZone != "Asia/Seoul" {
		t.Errorf("writing gave %v and reading %+v", writeErr, space)
	}
}

func TestBackupDuringWrites(t *testing.T) {
	ctx, s, restored := t.Context(), open(t, t.TempDir(), new(time.Now())), open(t, t.TempDir(), new(time.Now()))
	must(t, s.SetTimeZone(ctx, "a", "Asia/Seoul"))
	var writing sync.WaitGroup
	writing.Go(func() {
		for i := range 200 {
			if _, err := s.Claim(ctx, string(rune('a'+i))); err != nil {
				t.Error(err)
			}
		}
	})
	err := s.Backup(ctx, restored.Path())
	writing.Wait()
	space, readErr := restored.Space(ctx, "a")
	if must(t, err, readErr); space.TimeZone != "Asia/Seoul" {
		t.Errorf("the copy has %+v", space)
	}
}
