package compat

import (
	"strings"
	"testing"

	"moobot/bot"
	"moobot/internal/chat"
	"moobot/internal/testkit"
)

// request is a click, a form that is sent, or a typed command.
type request struct {
	From   member
	Action chat.Action
	Values chat.Args
	Typed  string
	// Messages is how many the work that it queues ends in.
	Messages int
	// Then are commands that show what it has changed.
	Then []string
}

func TestReleasedButtonsStillWork(t *testing.T) {
	// Even a button that runs no program is answered otherwise while judging is off.
	needSandbox(t)
	replay(t, "buttons.txtar", newMachine(t).answer)
}

func TestReleasedRecordsReadTheSame(t *testing.T) {
	replay(t, "records.txtar", newMachine(t).answer)
}

func (m machine) answer(t *testing.T, r request) string {
	if r.Messages > 0 {
		testkit.Slow(t)
	}
	b := m.start(t, "group.db", upgradeTime)
	reply := handle(t, b, chat.Request{Origin: r.From.origin(), Action: r.Action, Args: r.Values, Content: chat.Content{Text: r.Typed}})
	var seen strings.Builder
	seen.WriteString(describe(reply))
	if r.Messages > 0 {
		reply.Delivered(t.Context(), "the reply")
		seen.WriteString(workUntil(t, b, r.Messages))
	}
	for _, typed := range r.Then {
		next := handle(t, b, chat.Request{Origin: r.From.origin(), Content: chat.Content{Text: typed}})
		seen.WriteString("\n> then " + typed + "\n" + describe(next))
	}
	return seen.String()
}

func handle(t *testing.T, b *bot.Bot, request chat.Request) chat.Reply {
	t.Helper()
	reply, answered := b.Handle(t.Context(), request)
	if !answered {
		t.Fatal("the request was taken for a repeat")
	}
	return reply
}
