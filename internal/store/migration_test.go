package store

import (
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/pressly/goose/v3"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// creditTables are those that a group's tasks and credit are in.
var creditTables = []string{"tasks", "marks", "attempts", "standings", "solutions"}

func (s *site) run(query string, args ...any) error {
	return s.writeAll(s.t.Context(), "testing", sqlOf(query, args...))
}

// texts returns a query's one column, sorted.
func (s *site) texts(query string) ([]string, error) {
	must(s.t, s.Ping(s.t.Context()))
	texts, err := selectAll[string](s.t.Context(), s.db.readers, query)
	slices.Sort(texts)
	return texts, err
}

func (s *site) ticks() ([]string, error) {
	return s.texts(`SELECT problem FROM attempts WHERE kind = 'self-report' AND space = 'discord:2001'`)
}

// schema4 is a site's database before the store has opened it.
type schema4 struct {
	t  *testing.T
	db *sql.DB
}

func (s *site) atSchema4() schema4 {
	driver, source, dialect := "pgx", s.url, goose.DialectPostgres
	if !s.IsShared() {
		must(s.t, os.MkdirAll(filepath.Dir(s.path), 0o700))
		driver, source, dialect = "sqlite", sqliteURL(s.path, "_pragma=journal_mode(wal)"), goose.DialectSQLite3
	}
	db, err := sql.Open(driver, source)
	must(s.t, err)
	s.t.Cleanup(func() { must(s.t, db.Close()) })
	files, err := fs.Sub(migrations, "migrations")
	must(s.t, err)
	provider, err := goose.NewProvider(dialect, db, files)
	must(s.t, err)
	must(s.t, second(provider.UpTo(s.t.Context(), 4)))
	return schema4{s.t, db}
}

func (o schema4) run(query string, args ...any) {
	o.t.Helper()
	must(o.t, second(o.db.ExecContext(o.t.Context(), query, args...)))
}

func (o schema4) upload(space chat.SpaceID, id string, archiveSize int) {
	o.run(`INSERT INTO uploads VALUES ($1, $2, 'Title', '', 0, $3, '', '')`, space, id, archiveSize)
}

func (o schema4) task(position int, id string) {
	o.run(`INSERT INTO tasks VALUES ('discord:2001', '3001', 1, $1, $2, '')`, position, id)
	o.run(`INSERT INTO marks VALUES ('discord:2001', '3001', 'ann', 1, $1, 'done')`, id)
}

func (o schema4) tick(user chat.UserID, id string) {
	o.run(`INSERT INTO attempts VALUES ('discord:2001', $1, $2, '3001', 'self-report', $3, 'done', '', 1)`, user, "tick/"+Digest("3001 "+id), id)
	o.run(`INSERT INTO standings VALUES ('discord:2001', '3001', $1, $2, 0, 1, 0, '')`, user, id)
	o.run(`INSERT INTO solutions VALUES ('discord:2001', '3001', $1, $2, FALSE, 1, 'py', 'pass')`, id, user)
}

func (o schema4) submission(id, problem, title string, problemSpace chat.SpaceID) {
	o.run(`INSERT INTO submissions VALUES ($1, 'discord:dm:1', '1', $2, $2, '', FALSE, $3, $4, $5, '', 'py', 'discord:2001', '3001', 1, 1, '', '', '')`,
		id, "ann", problem, title, problemSpace)
}

func idsBecomeReferences(t *testing.T, s *site) {
	old := s.atSchema4()
	old.upload(club.Space, "두-수의-합", 1)
	old.upload(club.Space, "shell", 1)
	old.upload(club.Space, "boj/1000", 0)
	old.upload("discord:2002", "theirs", 1)
	var want []string
	for i, problem := range []ref.Problem{
		moo, ref.OfBuiltin("shell"), ref.OfBuiltin("message"), ref.OfLink("https://a.kr/f(x):y"), ref.OfLink("HTTP://A.KR"),
		ref.OfUpload(club.Space, "두-수의-합"), ref.OfFolder("boj/1000"), ref.OfFolder("theirs"), ref.OfFolder("usaco/moo"),
		// Each of these ids is what an earlier one becomes.
		ref.OfFolder("builtin:moo"), ref.OfFolder("folder:builtin:moo"), ref.OfFolder("upload(discord:2001):두-수의-합"),
	} {
		old.task(i, problem.ID)
		old.tick("ann", problem.ID)
		want = append(want, problem.String())
	}
	old.run(`INSERT INTO skills VALUES ('discord:2001', 'ann', 'shell', 'drill', 0, 0, 0, 0, 0, 0, 0)`)
	old.run(`INSERT INTO questions VALUES ('quiz', 1, 1, 'discord:2001', '3001', '', '', '', 'quiz', 'en', 'shell', 'drill', 0, 0, FALSE, 0, '{}')`)

	slices.Sort(want)
	for _, table := range creditTables {
		same(t, want)(s.texts(`SELECT problem FROM ` + table))
	}
	same(t, []string{"builtin:shell", "builtin:shell"})(s.texts(`SELECT problem FROM skills UNION ALL SELECT problem FROM questions`))
}

func submissionsKeepTheirOwnProblem(t *testing.T, s *site) {
	old := s.atSchema4()
	old.upload(club.Space, "sum", 1)
	old.submission("builtin", "moo", "", "")
	old.submission("folder", "sum", "Sum", "")
	old.submission("removed", "gone", "Gone", "discord:2002")
	old.submission("stress", "", "", "")
	for id, want := range map[string]ref.Problem{"builtin": moo, "folder": folderSum, "removed": ref.OfUpload("discord:2002", "gone"), "stress": {}} {
		sub, err := s.Submission(t.Context(), "discord:dm:1", id)
		same(t, id)(sub.ID, err)
		same(t, want)(sub.Problem, nil)
	}
}

func creditFollowsABorrowedUpload(t *testing.T, s *site) {
	old := s.atSchema4()
	old.task(0, "assigned")
	old.upload(club.Space, "own", 1)
	for _, id := range []string{"assigned", "mixed", "own", "sum"} {
		old.submission(id, id, "Title", "discord:2002")
		old.tick("ann", id)
	}
	old.submission("again", "mixed", "Title", "")
	old.tick("bob", "sum")
	want := []string{"ann folder:assigned", "ann folder:mixed", "ann upload(discord:2001):own", "ann upload(discord:2002):sum", "bob folder:sum"}
	for _, table := range []string{"attempts", "standings", "solutions"} {
		same(t, want)(s.texts(`SELECT user_id || ' ' || problem FROM ` + table))
	}
}

func ticksFromSchema4StillCountOnce(t *testing.T, s *site) {
	ctx := t.Context()
	s.atSchema4().tick("ann", "sum")
	old := study.Work{User: "ann", Problem: folderSum}
	namesake := study.Work{User: "ann", Problem: uploadSum}
	must(t, s.Tick(ctx, club, old, "", ""), s.Tick(ctx, club, namesake, "", ""), s.Tick(ctx, club, namesake, "", ""))
	same(t, []string{"folder:sum", "upload(discord:2001):sum"})(s.ticks())
	must(t, s.Untick(ctx, club, namesake))
	same(t, []string{"folder:sum"})(s.ticks())
	must(t, s.Untick(ctx, club, old))
	same(t, []string(nil))(s.ticks())
}

func processesMigrateOnce(t *testing.T, s *site) {
	s.atSchema4().tick("ann", "sum")
	var starting sync.WaitGroup
	for range 4 {
		process := s.another()
		starting.Go(func() {
			if err := process.Ping(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
	same(t, []string{"folder:sum"})(s.ticks())
}

// A newer moobot may migrate while the older one still runs. One bare id would make a whole board unreadable.
func anOlderProcessCannotWriteBareIDs(t *testing.T, s *site) {
	s.record()
	for _, table := range slices.Concat(creditTables, []string{"questions", "skills"}) {
		update := `UPDATE ` + table + ` SET problem = $1 WHERE problem = $2`
		for _, id := range []string{"moo", "HTTPS://a.kr/1"} {
			if s.run(update, id, moo) == nil {
				t.Errorf("%s took %q", table, id)
			}
		}
		must(t, s.run(update, ref.OfLink("https://a.kr/1"), moo))
	}
}
