package e2e

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"

	"moobot/adapters/slack"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/fake"
	"moobot/internal/fake/fakeslack"
	"moobot/internal/testkit"
)

// idleSlack returns an adapter that is never run, as a check uses it beside a running bot.
func idleSlack(t *testing.T, s *fakeslack.Slack) (*slack.Adapter, context.Context) {
	r := newRig(t)
	adapter, err := slack.New(slack.Options{BotToken: fakeslack.BotToken, AppToken: fakeslack.AppToken, APIURL: s.URL, Logger: r.logger(), Timing: r.timing})
	testkit.Must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), fake.Patience)
	t.Cleanup(cancel)
	return adapter, ctx
}

// replyWithFile returns a reply that has a file, and where it reports the loss of that.
func replyWithFile() (reply chat.Reply, leftOut *error) {
	reply, leftOut = saying("text", chat.File{Name: "a.txt", Data: []byte("a")}), new(error)
	reply.Phrases.NoUpload = chat.Paragraph{chat.Plain("no file")}
	reply.LeftOut = func(err error) { *leftOut = err }
	return reply, leftOut
}

func TestSlackCourierNamesTheMend(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		channel, without, down string
		// posted is set if only the file fails.
		posted bool
		code   transport.Code
		detail string
	}{
		"not invited":      {channel: fakeslack.Unjoined, without: "chat:write.public", code: transport.SlackNotInvited, detail: "not_in_channel"},
		"private":          {channel: fakeslack.UnjoinedPrivate, code: transport.SlackNoChannel, detail: "channel_not_found"},
		"archived":         {channel: fakeslack.Archived, code: transport.SlackClosed, detail: "is_archived"},
		"no scope to post": {channel: fakeslack.Channel, without: "chat:write", code: transport.SlackScopes, detail: "chat:write"},
		"down":             {channel: fakeslack.Channel, down: "/api/", code: transport.Unreachable, detail: "503"},
		"no file scope":    {channel: fakeslack.Channel, without: "files:write", posted: true, code: transport.SlackScopes, detail: "files:write"},
		"file host down":   {channel: fakeslack.Channel, down: "/upload/", posted: true, code: transport.Unreachable, detail: "503"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := fakeslack.Start(t, fakeslack.Options{Manifest: manifest(), Without: []string{c.without}})
			s.SetFaults(func(r *http.Request) fake.Fault {
				if c.down != "" && strings.HasPrefix(r.URL.Path, c.down) {
					return fake.FailBefore
				}
				return fake.NoFault
			})
			adapter, ctx := idleSlack(t, s)
			courier := adapter.Courier()
			reply, leftOut := replyWithFile()
			_, err := courier.Send(ctx, courier.Channel(chat.ChannelID(c.channel)), reply, "")
			if c.posted {
				testkit.Must(t, err)
				s.Next()
				wantText(t, s.Next(), "no file", false)
				err = *leftOut
			}
			found, _ := errors.AsType[transport.Finding](err)
			if found.Code != c.code || !strings.Contains(found.Detail, c.detail) || strings.Contains(found.Detail, "/upload/") {
				t.Errorf("%v holds the finding %+v, want %s with %q", err, found, c.code, c.detail)
			}
		})
	}
}

func TestSlackCourierMakesARoundTripWithoutConnecting(t *testing.T) {
	t.Parallel()
	s := fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})
	adapter, ctx := idleSlack(t, s)
	courier := adapter.Courier()
	at, err := courier.Send(ctx, courier.Channel(fakeslack.Channel), saying("first"), "")
	testkit.Must(t, err)
	reply, leftOut := replyWithFile()
	s.FailOnce("/upload/", fake.FailBefore)
	at, err = courier.Edit(ctx, at, reply)
	testkit.Must(t, errors.Join(err, *leftOut))
	testkit.Must(t, courier.Delete(ctx, at))
	for _, want := range []fake.Kind{fake.Posted, fake.Edited, fake.Posted, fake.Deleted, fake.Deleted} {
		if got := s.Next(); got.Kind != want {
			t.Errorf("got %+v, want one that %s", got, want)
		}
	}
	s.Revoke()
	_, err = courier.Edit(ctx, at, reply)
	wantFinding(t, err, transport.SlackBotToken)
	wantFinding(t, courier.Delete(ctx, at), transport.SlackBotToken)
}
