package compat

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"moobot/bot"
	"moobot/internal/catalog/folder"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/internal/testkit"
)

// upgradeTime is just after the last write to the databases, when no post is due.
var upgradeTime = time.Date(2027, 1, 11, 1, 1, 0, 0, time.UTC)

// sameDraw makes a new question independent of the order in which the bot draws.
func sameDraw() uint64 { return 1384 }

// machine is what an operator has besides the database.
type machine struct{ options bot.Options }

func newMachine(t *testing.T) machine {
	folders := []string{filepath.Join(testkit.Root(t), "examples"), filepath.Join("testdata", "problems")}
	return machine{bot.Options{
		Library: folder.NewLibrary(folders, func(string) bool { return false }),
		Judge:   judge.New(testkit.JudgeCache(t)),
		Slots:   2,
		Random:  sameDraw,
	}}
}

// start returns a bot on a fresh copy of a released database, under a clock that stands still.
func (m machine) start(t *testing.T, database string, now time.Time) *bot.Bot {
	options := m.options
	options.Now = func() time.Time { return now }
	options.Store = store.New(store.Options{Dir: dataFolder(t, database), Now: options.Now})
	t.Cleanup(func() { testkit.Must(t, options.Store.Close()) })
	return bot.New(options)
}

func dataFolder(t *testing.T, database string) string {
	files := testkit.Files{"moobot.db": testkit.ReadFile(t, filepath.Join("testdata", database))}
	return files.Write(t, t.TempDir())
}

// needSandbox does not ask the judge, so that a broken judge fails a test rather than skips it.
func needSandbox(t *testing.T) {
	t.Helper()
	python := exec.CommandContext(t.Context(), "bwrap", "--unshare-all", "--ro-bind", "/", "/", "/usr/bin/python3", "-c", "")
	testkit.Need(t, "Python in the sandbox", python.Run())
}
