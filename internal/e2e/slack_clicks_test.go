package e2e

import (
	"context"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakeslack"
)

// scripted is a bot whose requests a test answers.
type scripted struct {
	chat.Handler
	answer func(context.Context, chat.Request) chat.Reply
}

func (s scripted) Handle(ctx context.Context, request chat.Request) (chat.Reply, bool) {
	return s.answer(ctx, request), true
}

func (r *rig) script(answer func(context.Context, chat.Request) chat.Reply) {
	r.handler = scripted{r.handler, answer}
}

func saying(text string, more ...chat.Block) chat.Reply {
	return chat.Reply{Blocks: append([]chat.Block{chat.Paragraph{chat.Plain(text)}}, more...)}
}

func TestSlackAnswersAClickWhereItsButtonIs(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.script(func(_ context.Context, request chat.Request) chat.Reply {
		reply := saying("post", chat.Buttons{{Label: "Public", Action: "public"}, {Label: "Private", Action: "private"}})
		reply.Private = request.Action == "private"
		return reply
	})
	s := r.slack()
	s.Slash(bob, fakeslack.Channel, "/moobot", "post")
	post := s.Next()
	s.Say(fake.Message{From: ann, Text: "nice", ReplyTo: &fake.Message{ID: post.ID}})
	comment := post
	comment.ID, comment.Thread = "1800000001.000001", post.ID
	for _, on := range []fake.Event{post, comment} {
		for _, label := range []string{"Public", "Private"} {
			s.Click(bob, on, label)
			if got := s.Next(); got.Thread != on.Thread {
				t.Errorf("%s in thread %q was answered in thread %q", label, on.Thread, got.Thread)
			}
		}
	}
}

func TestSlackShortcutOnAMessageWithComments(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	m := s.Say(fake.Message{From: ann, Text: "homework"})
	s.Say(fake.Message{From: bob, Text: "which?", ReplyTo: &m})
	s.Act(bob, "Solve this", m)
	if got := s.Next(); !got.Private || got.Thread != "" {
		t.Errorf("got %+v, want a refusal in the channel", got)
	}
	m.Text = group
	s.Act(bob, "Solve this", m)
	if got := s.Next(); got.Private || got.Thread != m.ID {
		t.Errorf("got %+v, want an answer among the comments", got)
	}
}

func TestSlackFilesAGuestUnderItsOwnWorkspace(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.script(func(_ context.Context, request chat.Request) chat.Reply {
		reply := saying(string(request.Space), chat.Buttons{{Label: "Open", Action: "open"}})
		if request.Action == "open" {
			reply.Form = &chat.Form{Title: string(request.Space), Submit: "Send", Action: "send", Fields: []chat.Field{{Name: "n", Label: "N"}}}
		}
		return reply
	})
	s := r.slack()
	s.Guest(bob)
	s.Slash(bob, fakeslack.Channel, "/moobot", "post")
	post := s.Next()
	s.Click(bob, post, "Open")
	form := s.Next()
	s.Submit(bob, form, "1")
	for _, got := range []fake.Event{post, form, s.Next()} {
		wantText(t, got, "slack:"+fakeslack.Team, false)
	}
}

func TestSlackGuestIsNoOrganiserForBeingAnAdminElsewhere(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	s.Guest(ann)
	s.Slash(ann, fakeslack.Channel, "/moobot", "settings pastes none")
	wantText(t, s.Next(), "Only", true)
}
