package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

// queueing is a bot that answers with a status, which the test then edits as a job would.
type queueing struct {
	*rig
	private   bool
	addresses chan chat.Address
}

func newQueueing(t *testing.T, private bool) queueing {
	q := queueing{newRig(t), private, make(chan chat.Address, 2)}
	q.script(func(_ context.Context, request chat.Request) chat.Reply {
		reply := saying("queued "+request.ID, chat.Buttons{{Label: "Again", Action: "again"}})
		reply.Private, reply.Replace = private, request.Action != ""
		reply.Posted = func(_ context.Context, at chat.Address) { q.addresses <- at }
		return reply
	})
	return q
}

func (q queueing) address() chat.Address { return fake.Await(q.t, q.addresses, "an address") }

func (q queueing) edit(at chat.Address, text string, interim bool) error {
	reply := saying(text)
	reply.Private, reply.Interim = q.private, interim
	_, err := q.courier.Edit(q.t.Context(), at, reply)
	return err
}

func TestSlackShowsProgressOnlyWhereItCanEdit(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		channel                 string
		private, clicks, edited bool
	}{
		"private":                 {channel: fakeslack.Channel, private: true},
		"private, from a button":  {channel: fakeslack.Channel, private: true, clicks: true, edited: true},
		"private, with the bot":   {channel: fakeslack.DirectChannel, private: true, edited: true},
		"private, with a friend":  {channel: fakeslack.OthersDirect, private: true},
		"public":                  {channel: fakeslack.Channel, edited: true},
		"public, without the bot": {channel: fakeslack.UnjoinedPrivate},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			q := newQueueing(t, c.private)
			s := q.slack()
			s.Slash(bob, c.channel, "/moobot", "submit")
			status, at := s.Next(), q.address()
			if c.clicks {
				s.Click(bob, status, "Again")
				status, at = s.Next(), q.address()
			}
			testkit.Must(t, q.edit(at, "judging", true))
			testkit.Must(t, q.edit(at, "verdict", false))
			private := c.private && c.channel != fakeslack.DirectChannel
			if c.edited {
				wantText(t, s.Next(), "judging", private)
			}
			verdict := s.Next()
			wantText(t, verdict, "verdict", private)
			if edited := verdict.ID == status.ID; edited != c.edited || verdict.Channel != c.channel {
				t.Errorf("after %+v came %+v", status, verdict)
			}
		})
	}
}

func TestSlackNeverRepeatsAVerdictThatMayHaveArrived(t *testing.T) {
	t.Parallel()
	q := newQueueing(t, true)
	s := q.slack()
	id := s.Slash(bob, fakeslack.Channel, "/moobot", "submit")
	s.Next()
	// A job that an earlier release queued says that a command's reply can be replaced.
	earlier := fmt.Sprintf(`{"channel":"C1","user":"102","response_url":"%s/respond/%s","replaceable":true}`, s.URL, id)
	for _, at := range []chat.Address{q.address(), chat.Address(earlier)} {
		testkit.Must(t, q.edit(at, "judging", true))
		s.FailOnce("/respond/", fake.FailAfter)
		if err := q.edit(at, "verdict", false); !errors.Is(err, chat.ErrUnsure) {
			t.Errorf("got %v, want the post unconfirmed", err)
		}
		wantText(t, s.Next(), "verdict", true)
	}
}

func TestSlackKeepsAVerdictBackDuringAnOutage(t *testing.T) {
	t.Parallel()
	q := newQueueing(t, true)
	s := q.slack()
	s.Slash(bob, fakeslack.Channel, "/moobot", "submit")
	s.Next()
	at := q.address()
	s.SetFaults(func(*http.Request) fake.Fault { return fake.FailBefore })
	if err := q.edit(at, "verdict", false); err == nil || errors.Is(err, chat.ErrUnsure) || errors.Is(err, chat.ErrGone) {
		t.Errorf("got %v, want an error after which to try again", err)
	}
}
