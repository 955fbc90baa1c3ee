package bot

import (
	"testing"
	"time"

	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/testkit"
)

// The store's tests read every record back. This one reads the JSON inside them, and
// presses a button that was made for them.
func TestAReleasedDatabaseStillServesItsGroup(t *testing.T) {
	t.Parallel()
	for _, released := range testkit.Glob(t, "../internal/store/testdata/schema-*.db") {
		now := func() time.Time { return time.Date(2027, 1, 4, 1, 0, 30, 0, time.UTC) }
		db := store.New(store.Options{Dir: testkit.Files{"moobot.db": testkit.ReadFile(t, released)}.Write(t, t.TempDir()), Now: now})
		t.Cleanup(func() { _ = db.Close() })
		b, mina := New(Options{Store: db, Now: now}), person("102", "discord:2001", "3001")

		wantPhrase(t, ask(t, b, mina, "board"), "두 수의 합")
		wantPhrase(t, ask(t, b, mina, "problem twice"), "Double it.")
		wantPhrase(t, ask(t, b, mina, "quiz close"), "moomooomoom")
		wantPhrase(t, click(t, b, mina, chat.Button{Action: "submit?details=wrong"}), "The smallest input on which it fails:\n1\n")
	}
}
