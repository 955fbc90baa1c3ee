package e2e

import (
	"testing"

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
