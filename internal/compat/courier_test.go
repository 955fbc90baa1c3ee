package compat

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"moobot/bot"
	"moobot/internal/chat"
	"moobot/internal/fake"
)

// mail is what the bot has delivered on all platforms.
type mail struct {
	mu        sync.Mutex
	lastEdits map[chat.Address]string
	sent      []string
	changed   fake.Signal
}

func newMail() *mail { return &mail{lastEdits: map[chat.Address]string{}} }

func (m *mail) couriers() []chat.Courier {
	return []chat.Courier{courier{m, "discord"}, courier{m, "slack"}}
}

// String is sorted, since jobs and groups are served in any order.
func (m *mail) String() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	deliveries := slices.Clone(m.sent)
	for _, edit := range m.lastEdits {
		deliveries = append(deliveries, edit)
	}
	slices.Sort(deliveries)
	return strings.Join(deliveries, "")
}

// workUntil has the bot work until it has sent some messages, and returns all that it delivered.
func workUntil(t *testing.T, b *bot.Bot, messages int) string {
	t.Helper()
	m := newMail()
	ctx, cancel := context.WithCancel(t.Context())
	var working sync.WaitGroup
	stop := func() {
		cancel()
		working.Wait()
	}
	t.Cleanup(func() {
		stop()
		if len(m.sent) < messages {
			t.Logf("only this was delivered:\n%s", m)
		}
	})
	working.Go(func() { b.Work(ctx, m.couriers()...) })
	m.changed.Until(t, &m.mu, fmt.Sprint(messages, " messages"), func() bool { return len(m.sent) >= messages })
	stop()
	return m.String()
}

type courier struct {
	*mail
	platform string
}

func (c courier) Platform() string { return c.platform }

func (courier) Channel(id chat.ChannelID) chat.Address { return "channel " + chat.Address(id) }

func (courier) Direct(id chat.UserID) chat.Address { return "user " + chat.Address(id) }

func (c courier) Send(_ context.Context, to chat.Address, reply chat.Reply, _ string) (chat.Address, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sent = append(c.sent, fmt.Sprintf("\n> %s sends to %s\n%s", c.platform, to, describe(reply)))
	c.changed.Raise()
	return "", nil
}

// Edit says that the message is gone. The bot then sends the outcome anew, and never a
// stage on the way to it, so a test knows that a job is over whatever the wording.
func (c courier) Edit(_ context.Context, at chat.Address, reply chat.Reply) (chat.Address, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastEdits[at] = fmt.Sprintf("\n> %s edits %s\n%s", c.platform, at, describe(reply))
	return "", chat.ErrGone
}

func (c courier) Delete(_ context.Context, at chat.Address) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastEdits[at] = fmt.Sprintf("\n> %s deletes %s\n", c.platform, at)
	return nil
}
