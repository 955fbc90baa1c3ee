package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
	"moobot/internal/testkit"
)

// filesWith names the database's files that hold any of some texts.
func (s *site) filesWith(texts ...string) (names []string) {
	for _, path := range []string{s.path, s.path + "-wal", s.path + "-shm"} {
		content := testkit.ReadFile(s.t, path)
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(content, text) }) {
			names = append(names, filepath.Base(path))
		}
	}
	return names
}

// wantInFiles checks whether the name and code of record's member 102 are in any file.
func (s *site) wantInFiles(want bool) {
	s.t.Helper()
	if found := s.filesWith("민아", wrong.Code); (found != nil) != want {
		s.t.Errorf("the member is in the files %v", found)
	}
}

func TestForgettingLeavesNothingInTheLog(t *testing.T) {
	t.Parallel()
	s := onFile(t)
	s.record()
	s.wantInFiles(true)
	must(t, s.Forget(t.Context(), club.Space, "102"))
	s.wantInFiles(false)
}

// When SQLite moves rows between pages it leaves copies, which secure_delete does not reach.
func TestForgettingLeavesNoCopyOfAMovedRow(t *testing.T) {
	t.Parallel()
	const members = 60
	ctx, s, random := t.Context(), onFile(t), rand.New(rand.NewPCG(1, 1))
	user := func(n int) chat.UserID { return chat.UserID(fmt.Sprintf("member%02d", n)) }
	must(t, s.writeWithin(ctx, time.Minute, "testing", func(ctx context.Context, tx *sqlx.Tx) error {
		for i := range 10 * members {
			author := user(random.IntN(members))
			sub := Submission{ID: fmt.Sprint(i), Space: club.Space, User: author, Code: strings.Repeat(string(author), 1+random.IntN(100))}
			must(t, s.insertSubmission(ctx, tx, sub))
		}
		return nil
	}))
	for n := range members {
		must(t, s.Forget(ctx, club.Space, user(n)))
		if found := s.filesWith(string(user(n))); found != nil {
			t.Errorf("%s is in %v", user(n), found)
		}
	}
}

func TestAWipeThatAReaderBlocksIsFinishedLater(t *testing.T) {
	t.Parallel()
	ctx, s := t.Context(), onFile(t)
	s.record()
	backup, err := s.db.readers.BeginTxx(ctx, nil)
	must(t, err, second(selectAll[string](ctx, backup, `SELECT name FROM user_settings`)))
	wantError(t, ErrNotWiped, s.Forget(ctx, club.Space, "102"))
	same(t, Person{})(s.Person(ctx, club.Space, "102"))
	s.wantInFiles(true)

	must(t, backup.Rollback(), s.another().Sweep(ctx))
	s.wantInFiles(false)
	same(t, []string(nil))(s.texts(`SELECT id FROM pending_wipes`))
}

func TestSlowWipesAreRationed(t *testing.T) {
	t.Parallel()
	ctx, now := t.Context(), monday
	s := New(Options{Dir: t.TempDir(), Now: func() time.Time {
		now = now.Add(slowWipe) // so every wipe is a slow one
		return now
	}})
	defer s.Close()
	must(t, s.Forget(ctx, club.Space, "ann"))
	wantError(t, ErrNotWiped, s.Forget(ctx, club.Space, "ann"))
	now = now.Add(time.Hour)
	must(t, s.Forget(ctx, club.Space, "ann"))
}

func TestWhatAnOlderReleaseLeftIsWiped(t *testing.T) {
	t.Parallel()
	s := onFile(t)
	old := s.atSchema4()
	old.run(`INSERT INTO handled_events VALUES ('forget', 0)`)
	old.run(`INSERT INTO user_settings (space, user_id, name) VALUES ('a', '102', '민아')`)
	old.run(`DELETE FROM user_settings`)
	s.wantInFiles(true)
	must(t, s.Sweep(t.Context()))
	s.wantInFiles(false)
}

func forgettingDeletesAMembersJobs(t *testing.T, s *site) {
	must(t, s.add("a", "s", "ann"), s.FinishJudging(t.Context(), "a", Outcome{}), s.add("b", "s", "bob"), s.FinishJudging(t.Context(), "b", Outcome{}))
	const jobs = `SELECT kind || ' ' || (args ->> 'id') FROM river_job`
	same(t, []string{"show a", "show b"})(s.texts(jobs))
	must(t, s.Forget(t.Context(), "s", "ann"))
	same(t, []string{"show b"})(s.texts(jobs))
}

func BenchmarkForgettingIn100MB(b *testing.B) {
	s := New(Options{Dir: b.TempDir()})
	defer s.Close()
	for i := range 5 {
		must(b, s.SaveUpload(b.Context(), club.Space, Upload{ID: fmt.Sprint(i)}, nil, make([]byte, 20<<20)))
	}
	for b.Loop() {
		must(b, s.deleteUser(b.Context(), club.Space, "ann"), s.wipeForSweep(b.Context()))
	}
}
