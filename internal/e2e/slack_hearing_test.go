package e2e

import (
	"context"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakeslack"
)

// finish lets the bot do all that it has been sent. Any reply still unread then fails the test.
func finish(r *rig, s *fakeslack.Slack) {
	r.t.Helper()
	s.AwaitAcks()
	if err := r.last.stop(); err != nil {
		r.t.Fatal(err)
	}
}

func TestSlackDoesNotAnswerItsCopyOfACommand(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.Defer = fake.Patience
	s := r.slack()
	for _, channel := range []string{fakeslack.Channel, fakeslack.DirectChannel} {
		s.Slash(bob, channel, "/nasty", "\n"+group)
		wantCode(t, s.Next(), report)
		s.Slash(bob, channel, "/moobot", "solve "+fenced(group))
		wantCode(t, s.Next(), report)
	}
	finish(r, s)
}

func TestSlackAnswersACommandThatIsTypedAsAMessage(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	root := s.Say(fake.Message{From: bob, Text: "homework"})
	for _, m := range []fake.Message{
		{Text: "/nasty " + group, Direct: true},
		{Text: "/nasty " + group, Mention: true},
		{Text: "/nasty " + fenced(group), ReplyTo: &root},
		{Text: "/home/bob/nasty " + fenced(group)},
	} {
		m.From = bob
		s.Say(m)
		wantCode(t, s.Next(), report)
	}
}

func TestSlackTakesBackItsReplyToAGuest(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	s.Guest(bob)
	m := s.Say(fake.Message{From: bob, Text: group})
	reply := s.Next()
	s.Delete(m) // this event names no user, and so comes with the bot's workspace
	if got := s.Next(); got.Kind != fake.Deleted || got.ID != reply.ID {
		t.Errorf("got %+v, want the reply deleted", got)
	}
}

func TestSlackReadsAForwardedMessage(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	paste, file := fake.Message{Text: group}, fake.Message{Files: []fake.File{{Name: "1.in", Data: []byte(group)}}}
	for _, c := range []struct{ comment, original fake.Message }{
		{fake.Message{}, paste},
		{fake.Message{Direct: true}, paste},
		{fake.Message{Direct: true}, file},
		{fake.Message{Text: "what does this print?", Mention: true}, paste},
		{fake.Message{Text: "solve", Mention: true}, fake.Message{Text: "look " + fenced(group)}},
	} {
		c.comment.From, c.original.From = bob, ann
		s.Forward(c.comment, c.original)
		wantCode(t, s.Next(), report)
	}
	for _, original := range []fake.Message{paste, file} {
		forward := s.Forward(fake.Message{From: bob}, original)
		s.Next()
		s.Act(ann, "Solve this", forward)
		wantCode(t, s.Next(), report)
		s.Say(fake.Message{From: ann, Text: "solve this", Mention: true, ReplyTo: &forward})
		wantCode(t, s.Next(), report)
	}
}

func TestSlackIgnoresAPreviewAndAForwardedMention(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.slack()
	s.Link(fake.Message{From: bob, Text: "see this"}, fake.Message{From: ann, Text: fenced(group)})
	s.Forward(fake.Message{From: bob}, fake.Message{From: ann, Text: "help", Mention: true})
	finish(r, s)
}

func TestSlackCreditsNobodyWithAForwardedMessage(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.script(func(_ context.Context, request chat.Request) chat.Reply {
		return saying("by <" + string(request.Target.Posting.Author) + ">")
	})
	s := r.slack()
	s.Act(bob, "Judge this", s.Forward(fake.Message{From: bob}, fake.Message{From: ann, Text: "mine"}))
	wantText(t, s.Next(), "by <>", false)
}
