package e2e

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"moobot/internal/chat/transport"
	"moobot/internal/fake"
	"moobot/internal/fake/fakeslack"
)

func TestSlackShowsTheCommandOnlyWithAPublicAnswer(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.Defer = fake.Patience
	s := r.slack()
	for _, c := range []struct{ command, text, ack string }{{"/moo", "13", `{"response_type":"in_channel"}`}, {"/moo", "0", ""}, {"/moobot", "", ""}} {
		s.Slash(bob, fakeslack.Channel, c.command, c.text)
		if s.Next(); fake.Await(t, s.Acks, "an acknowledgement") != c.ack {
			t.Errorf("%s %s was not acknowledged with %q", c.command, c.text, c.ack)
		}
	}
}

func TestSlackRepliesInThreads(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	root := s.Say(fake.Message{From: bob, Text: "homework"})
	for _, c := range []struct {
		m      fake.Message
		thread string
	}{
		{fake.Message{Text: group, ReplyTo: &root}, root.ID},
		{fake.Message{Text: "moo 0", Mention: true, ReplyTo: &root}, root.ID},
		// A private reply in a thread that does not exist yet would never be seen.
		{fake.Message{Text: "moo 0", Mention: true}, ""},
		{fake.Message{Text: "13", Direct: true}, ""},
	} {
		c.m.From = bob
		s.Say(c.m)
		if got := s.Next(); got.Thread != c.thread {
			t.Errorf("%q was answered in thread %q, want %q", c.m.Text, got.Thread, c.thread)
		}
	}
}

func TestSlackInAChannelThatItHasNotJoined(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	s.Slash(bob, fakeslack.Unjoined, "/moo", "13")
	wantCode(t, s.Next(), "o")
	s.Act(bob, "Solve this", fake.Message{ID: "1.2", From: ann, Channel: fakeslack.Unjoined, Text: group})
	wantCode(t, s.Next(), report)
	s.Slash(bob, fakeslack.Unjoined, "/moobot", "")
	wantText(t, s.Next(), "/invite @moobot", true)

	input, output := allNasty()
	s.Slash(bob, fakeslack.Unjoined, "/nasty", input)
	preview, file := s.Next(), s.Next()
	preview.Files = file.Files
	if wantWholeFile(t, preview, output); file.Channel != fakeslack.DirectChannel {
		t.Errorf("the file went to %s, want a direct message", file.Channel)
	}
	wantText(t, s.Next(), "direct message", false)
}

func TestSlackWithoutItsFileScopes(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.slack("files:write", "files:read")
	r.log.await(t, "files:read, files:write")
	input, _ := allNasty()
	s.Slash(bob, fakeslack.Channel, "/nasty", input)
	s.Next()
	wantText(t, s.Next(), "To get all of it", false)
	// The sign-in page that comes in the file's place is not taken for an input.
	s.Say(fake.Message{From: bob, Direct: true, Files: []fake.File{{Name: "a.txt", Data: []byte("13")}}})
	wantText(t, s.Next(), "could not download", false)
}

func TestSlackFilesThatComeWithoutALinkOrLieElsewhere(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	share := func(ts string, file fake.Object) fake.Event {
		s.Event(fake.Object{"type": "message", "subtype": "file_share", "channel": fakeslack.DirectChannel, "channel_type": "im", "ts": ts, "user": bob.ID, "files": []fake.Object{file}})
		return s.Next()
	}
	wantCode(t, share("1.1", fake.Object{"id": "F11", "name": "a.txt"}), "m")
	external := fake.Object{"id": "F11", "name": "b.txt", "is_external": true, "url_private": s.Host("/files/", fake.File{Data: []byte("11")})}
	wantText(t, share("1.2", external), "could not download", false)
}

func TestSlackFallsBackWhenATriggerOrResponseURLHasExpired(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	h := r.hold()
	s := r.slack()
	s.Expire(s.Slash(bob, fakeslack.Channel, "/shell", ""))
	close(h.release)
	wantText(t, s.Next(), "I need an input", true)
}

func TestSlackPostsOnlyToItsOwnResponseURLs(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the bot posted to a foreign URL") }))
	defer elsewhere.Close()
	s := newRig(t).slack()
	s.Send("slash_commands", fake.Object{"command": "/moo", "text": "13", "channel_id": fakeslack.Channel, "user_id": bob.ID, "response_url": elsewhere.URL})
	wantCode(t, s.Next(), "o")
}

func TestSlackOpensAFormWhileAProfileIsSlow(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	proceed := make(chan struct{})
	defer close(proceed)
	s.SetFaults(func(r *http.Request) fake.Fault {
		if strings.HasSuffix(r.URL.Path, "users.info") {
			<-proceed
		}
		return fake.NoFault
	})
	s.Slash(mina, fakeslack.Channel, "/shell", "")
	if got := s.Next(); got.Kind != fake.Form {
		t.Errorf("got %+v, want a form", got)
	}
}

func TestSlackAcknowledgesWhatItDoesNotKnow(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	s.Send("something_new", fake.Object{})
	s.Event(fake.Object{"type": "brand_new_event"})
	s.Event(fake.Object{"type": "message", "channel": fakeslack.Channel, "ts": "1.2", "user": bob.ID, "text": group, "attachments": "ill-typed"})
	wantCode(t, s.Next(), report)
}

func TestSlackReconnects(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.Silence = time.Second
	s := r.slack()
	for _, interrupt := range []func(){s.Refresh, s.Drop, s.GoSilent} {
		interrupt()
		s.Say(fake.Message{From: bob, Text: group})
		s.Ready()
		wantCode(t, s.Next(), report)
		s.AwaitAcks()
	}
}

func TestSlackDoesNotRedialInATightLoop(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.Pause = time.Hour
	s := fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})
	s.BeRestless()
	adapter := r.connectSlack(s, fakeslack.AppToken)
	r.log.await(t, "waiting to connect")
	if err := adapter.stop(); err != nil || len(s.Connections) != 3 {
		t.Errorf("stopped with %v after %d connections, want nil after 3", err, len(s.Connections))
	}
}

func TestSlackStopsWithADiagnosis(t *testing.T) {
	t.Parallel()
	for _, appToken := range []string{"xapp-wrong", fakeslack.BotToken} {
		s := fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})
		wantFinding(t, newRig(t).connectSlack(s, appToken).wait(), transport.SlackAppToken)
	}
	for _, revoke := range []func(*fakeslack.Slack){
		func(s *fakeslack.Slack) { s.Revoke(); s.Say(fake.Message{From: bob, Text: group}) },
		func(s *fakeslack.Slack) { s.Event(fake.Object{"type": "app_uninstalled"}) },
	} {
		r, s := newRig(t), fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})
		adapter := r.connectSlack(s, fakeslack.AppToken)
		s.Ready()
		revoke(s)
		wantFinding(t, adapter.wait(), transport.SlackBotToken)
	}
}

func TestSlackNeverRepeatsAPostThatMayHaveArrived(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.slack()
	s.FailOnce("/respond/", fake.FailAfter)
	answersMoo(t, onSlack{s})
	r.log.await(t, "lost a reply")

	m := s.Say(fake.Message{From: bob, Text: "moo 1", Mention: true})
	s.Next()
	s.FailOnce("chat.update", fake.FailBefore)
	m.Text = "moo 2"
	s.Edit(m, 1)
	if wantCode(t, s.Next(), "o"); r.counter("moobot_replies_lost_total") != 1 {
		t.Errorf("%d losses were counted, want 1", r.counter("moobot_replies_lost_total"))
	}
}

func TestSlackSendsWhatAPrivateReplyCannotHoldByDirectMessage(t *testing.T) {
	t.Parallel()
	s := newRig(t).slack()
	wantDirect := func(name string) {
		t.Helper()
		if got := s.Next(); got.Channel != fakeslack.DirectChannel || len(got.Files) != 1 || got.Files[0].Name != name {
			t.Fatalf("got %+v, want %s in a direct message", got, name)
		}
		wantText(t, s.Next(), "direct message", true)
	}
	s.Slash(bob, fakeslack.Channel, "/moobot", "explain moo 13")
	s.Click(bob, s.Next(), "Send me the picture")
	wantDirect("moo.png")
	s.Slash(bob, fakeslack.Channel, "/moobot", "gen message large 1")
	wantDirect("message-input.txt")
}
