package e2e

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

func nextHome(t *testing.T, s *fakeslack.Slack, of fake.User) fake.Event {
	t.Helper()
	home := s.Next()
	if home.Kind != fakeslack.Published || home.Cause != of.ID {
		t.Fatalf("got %+v, want the Home tab of %s", home, of.ID)
	}
	return home
}

func TestSlackHomeTabShowsTheMembersProgress(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.slack()
	for _, member := range []fake.User{mina, bob} {
		s.Slash(member, fakeslack.DirectChannel, "/moobot", "progress")
		progress := s.Next()
		s.OpenTab(member, "messages")
		s.OpenTab(member, "home")
		home := nextHome(t, s, member)
		if describe(home) != describe(progress) {
			t.Fatalf("the tab shows %q, and the command %q", describe(home), describe(progress))
		}
		s.Click(member, home, home.Buttons[0].Label)
		if got := s.Next(); got.Channel != fakeslack.DirectChannel || got.Private || len(got.Buttons) == 0 {
			t.Errorf("got %+v, want a question in a direct message", got)
		}
		wantText(t, nextHome(t, s, member), map[fake.User]string{mina: "메시지 탭", bob: "Messages tab"}[member], true)
	}
	finish(r, s)
}

func TestSlackHomeTabOpensAFormAndShowsItsEffect(t *testing.T) {
	t.Parallel()
	var sent atomic.Int32
	r := newRig(t)
	r.script(func(_ context.Context, request chat.Request) chat.Reply {
		if !request.Direct || request.Channel != fakeslack.DirectChannel || request.User != chat.UserID(bob.ID) {
			t.Errorf("the request comes from %+v", request.Origin)
		}
		reply := saying(fmt.Sprint(request.Command, " ", sent.Load()), chat.Buttons{{Label: "Submit", Action: "open"}})
		switch request.Action {
		case "open":
			reply.Form = &chat.Form{Title: "Form", Submit: "Send", Action: "send", Fields: []chat.Field{{Name: "n", Label: "N"}}}
		case "send":
			sent.Add(1)
			reply = saying("got " + request.Args.Get("n"))
		default:
			reply.Refused = sent.Load() > 1
		}
		reply.Private = true
		return reply
	})
	s := r.slack()
	s.OpenTab(bob, "home")
	home := nextHome(t, s, bob)
	submit := func() {
		s.Click(bob, home, "Submit")
		s.Submit(bob, s.Next(), "7")
		wantText(t, s.Next(), "got 7", false)
	}
	submit()
	wantText(t, nextHome(t, s, bob), "progress 1", true)
	submit() // a refusal to refresh leaves the tab as it is
	finish(r, s)
}

func TestSlackHomeTabPointsToWhatItCannotHold(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		reply chat.Reply
		want  string
	}{
		"a picture":    {saying("a", chat.Picture{Name: "a.png", PNG: []byte("a"), Alt: "a chart"}), "a chart"},
		"a file":       {saying("a", chat.File{Name: "a.txt", Data: []byte("a")}), "`/moobot progress`"},
		"a long text":  {saying(strings.Repeat("solved\n", 1000) + "end"), "end"},
		"far too much": {saying(strings.Repeat("solved\n", 5000)), "`/moobot progress`"},
		"many buttons": {testkit.ManyButtons(200, "task"), "[200]"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			c.reply.Phrases.Attached = chat.Paragraph{chat.Plain("attached")}
			r.script(func(context.Context, chat.Request) chat.Reply { return c.reply })
			s := r.slack()
			s.OpenTab(bob, "home")
			if got := describe(nextHome(t, s, bob)); !strings.Contains(got, c.want) || strings.Contains(got, "attached") {
				t.Errorf("got %.200q, want %q in it and no word of a file", got, c.want)
			}
		})
	}
}
