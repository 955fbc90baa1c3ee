package compat

import (
	"testing"
	"time"

	"moobot/internal/chat"
	"moobot/internal/testkit"
)

// backlog is the jobs that the release left in its queues.
type backlog struct {
	// Messages is how many they end in.
	Messages int
	// Organiser exports the attempts afterwards, to show who got the credit.
	Organiser member
}

func TestReleasedJobsAreFinished(t *testing.T) {
	testkit.Slow(t)
	needSandbox(t)
	m := newMachine(t)
	replay(t, "jobs.txtar", func(t *testing.T, waiting backlog) string {
		b := m.start(t, "waiting.db", upgradeTime)
		delivered := workUntil(t, b, waiting.Messages)
		export := handle(t, b, chat.Request{Origin: waiting.Organiser.origin(), Command: "export"})
		return delivered + "\n> then /export\n" + describe(export)
	})
}

// restart is when the bot first looks at the schedule that the release left.
type restart struct{ At time.Time }

func TestReleasedPostsAreMadeOnce(t *testing.T) {
	m := newMachine(t)
	replay(t, "posts.txtar", func(t *testing.T, r restart) string {
		b := m.start(t, "waiting.db", r.At)
		postDue := func() string {
			posted := newMail()
			for _, courier := range posted.couriers() {
				b.PostDue(t.Context(), courier)
			}
			return posted.String()
		}
		posted := postDue()
		if again := postDue(); again != "" {
			t.Errorf("a second look at the schedule posts:\n%s", again)
		}
		return posted
	})
}
