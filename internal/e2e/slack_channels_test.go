package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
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

func replyWithFile() chat.Reply { return saying("text", chat.File{Name: "a.txt", Data: []byte("a")}) }

func TestSlackCourierNamesTheMend(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		channel, without, down string
		// posted is set if only the file fails.
		posted bool
		code   transport.Code
		detail string
	}{
		"not invited":       {channel: fakeslack.Unjoined, without: "chat:write.public", code: transport.SlackNotInvited, detail: "not_in_channel"},
		"private":           {channel: fakeslack.UnjoinedPrivate, code: transport.SlackNoChannel, detail: "channel_not_found"},
		"archived":          {channel: fakeslack.Archived, code: transport.SlackClosed, detail: "is_archived"},
		"no scope to post":  {channel: fakeslack.Channel, without: "chat:write", code: transport.SlackScopes, detail: "chat:write"},
		"down":              {channel: fakeslack.Channel, down: "/api/", code: transport.Unreachable, detail: "503"},
		"no file scope":     {channel: fakeslack.Channel, without: "files:write", posted: true, code: transport.SlackScopes, detail: "files:write"},
		"only text allowed": {channel: fakeslack.Unjoined, posted: true, code: transport.SlackNotInvited, detail: "not_in_channel"},
		"file host down":    {channel: fakeslack.Channel, down: "/upload/", posted: true, code: transport.Unreachable, detail: "503"},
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
			at, err := courier.Send(ctx, courier.Channel(chat.ChannelID(c.channel)), replyWithFile(), "")
			if c.posted != (at != "") || c.posted && !errors.Is(err, chat.ErrUnsure) {
				t.Errorf("got the address %q and %v; the text was posted: %t", at, err, c.posted)
			}
			found, _ := errors.AsType[transport.Finding](err)
			if found.Code != c.code || !strings.Contains(found.Detail, c.detail) || strings.Contains(found.Detail, "/upload/") {
				t.Errorf("%v holds the finding %+v, want %s with %q", err, found, c.code, c.detail)
			}
		})
	}
}

func TestSlackCourierTellsTheChannelOfALostFileIfItHasTheWords(t *testing.T) {
	t.Parallel()
	s := fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})
	adapter, ctx := idleSlack(t, s)
	reply := replyWithFile()
	reply.Phrases.NoUpload = chat.Paragraph{chat.Plain("no file")}
	_, err := adapter.Courier().Send(ctx, adapter.Courier().Channel(fakeslack.Unjoined), reply, "")
	testkit.Must(t, err)
	s.Next()
	wantText(t, s.Next(), "no file", false)
}

func TestSlackCourierMakesARoundTripWithoutConnecting(t *testing.T) {
	t.Parallel()
	s := fakeslack.Start(t, fakeslack.Options{Manifest: manifest()})
	adapter, ctx := idleSlack(t, s)
	courier := adapter.Courier()
	at, err := courier.Send(ctx, courier.Channel(fakeslack.Channel), saying("first"), "")
	testkit.Must(t, err)
	reply := replyWithFile()
	s.FailOnce("/upload/", fake.FailBefore)
	at, err = courier.Edit(ctx, at, reply)
	testkit.Must(t, err)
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

// firstManifest is what the first release printed. Apps that were made from it stay as they are.
func firstManifest(t *testing.T) []byte {
	return []byte(testkit.ReadFile(t, "testdata/slack-first-manifest.json"))
}

func (r *rig) slackFrom(opts fakeslack.Options) *fakeslack.Slack {
	s := fakeslack.Start(r.t, opts)
	r.expectQuiet(s.Server)
	r.connectSlack(s, fakeslack.AppToken)
	s.Ready()
	return s
}

func TestSlackKnowsWhereAScheduledPostWouldFail(t *testing.T) {
	t.Parallel()
	uninvited := chat.Barrier{NotInvited: true}
	for name, c := range map[string]struct {
		app  fakeslack.Options
		want map[string]chat.Barrier
	}{
		"today's app": {fakeslack.Options{Manifest: manifest()}, map[string]chat.Barrier{
			fakeslack.Channel: {}, fakeslack.Unjoined: {}, fakeslack.DirectChannel: {},
			fakeslack.UnjoinedPrivate: uninvited, fakeslack.GroupDirect: uninvited, fakeslack.OthersDirect: uninvited, fakeslack.Archived: uninvited,
		}},
		"the first app": {fakeslack.Options{Manifest: firstManifest(t)}, map[string]chat.Barrier{
			fakeslack.Channel: {}, fakeslack.Unjoined: uninvited, fakeslack.UnjoinedPrivate: uninvited,
		}},
		"cannot look": {fakeslack.Options{Manifest: manifest(), Without: []string{"channels:read"}}, map[string]chat.Barrier{fakeslack.Channel: {}}},
		"cannot post": {fakeslack.Options{Manifest: manifest(), Without: []string{"chat:write"}}, map[string]chat.Barrier{
			fakeslack.Channel: {Lacks: []string{"chat:write"}},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.timing.Defer = fake.Patience
			r.script(func(ctx context.Context, request chat.Request) chat.Reply {
				return saying(fmt.Sprintf("%+v", request.Facts.Barrier(ctx)))
			})
			s := r.slackFrom(c.app)
			for channel, want := range c.want {
				s.Slash(ann, channel, "/moobot", "assign")
				if got := s.Next().Text; got != fmt.Sprintf("%+v", want) {
					t.Errorf("in %s the barrier is %s, want %+v", channel, got, want)
				}
			}
		})
	}
}

func TestSlackVerdictThatCannotBeEditedInIsPostedAnew(t *testing.T) {
	t.Parallel()
	q := newQueueing(t, false)
	s := q.slack()
	s.Slash(bob, fakeslack.Unjoined, "/moobot", "stress")
	s.Next()
	if err := q.edit(q.address(), "verdict", false); !errors.Is(err, chat.ErrGone) {
		t.Errorf("got %v, want the status given up", err)
	}
}

func TestSlackAppFromTheFirstManifestWorksAndIsToldWhatToAdd(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	s := r.slackFrom(fakeslack.Options{Manifest: firstManifest(t)})
	s.Slash(bob, fakeslack.Unjoined, "/moo", "13")
	wantCode(t, s.Next(), "o")
	s.Act(bob, "Solve this", fake.Message{ID: "1.2", From: ann, Channel: fakeslack.Unjoined, Text: group})
	wantCode(t, s.Next(), report)
	s.Say(fake.Message{From: bob, Text: group})
	wantCode(t, s.Next(), report)
	if strings.Contains(r.log.String(), "WARN") {
		t.Errorf("the log warns:\n%s", r.log)
	}

	adapter, ctx := idleSlack(t, s)
	findings := adapter.Check(ctx)
	advice := transport.Finding{Code: transport.SlackOldManifest, Detail: "chat:write.public, mpim:read"}
	if !slices.Contains(findings, advice) || slices.ContainsFunc(findings, func(f transport.Finding) bool { return !f.Good() }) {
		t.Errorf("got %v, want no fault, and %v", findings, advice)
	}
}
