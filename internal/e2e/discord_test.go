package e2e

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"moobot/internal/chat/transport"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
)

func answersMoo(t *testing.T, p platform) {
	t.Helper()
	p.slash(bob, "moo", "n", "13")
	wantCode(t, p.Next(), "o")
}

func wantFinding(t *testing.T, err error, code transport.Code) {
	t.Helper()
	if found, _ := errors.AsType[transport.Finding](err); found.Code != code {
		t.Errorf("stopped with %v, want %s", err, code)
	}
}

func TestDiscordRegistersKoreanNamesAndCompletesProblems(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	names := map[string]string{}
	for _, command := range d.Commands() {
		names[command.Name] = command.Names["ko"]
	}
	for name, korean := range map[string]string{"shell": "야바위", "message": "메시지", "nasty": "험담", "Solve this": "이 입력 풀기"} {
		if names[name] != korean {
			t.Errorf("%s is called %q in Korean, want %q", name, names[name], korean)
		}
	}
	for typed, want := range map[string][]fake.Button{"170": {{Label: "야바위", Data: "shell"}}, "zzz": nil} {
		d.Complete(mina, "solve", "problem", typed)
		if got := d.Next(); !slices.Equal(got.Buttons, want) {
			t.Errorf("%q suggests %v, want %v", typed, got.Buttons, want)
		}
	}
	// A message says nothing of its author's language, but her command did.
	d.Say(fake.Message{From: mina, Text: group})
	wantText(t, d.Next(), "메시지", false)
}

func TestDiscordWaysIn(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	d.Slash(bob, "shell", fakediscord.Option{Name: "file", File: &fake.File{Name: "shell.in", Data: []byte(game)}})
	wantCode(t, d.Next(), "2")
	d.Say(fake.Message{From: bob, Text: "<@&" + fakediscord.BotRole + "> 13"})
	wantCode(t, d.Next(), "o")
	forwarded := fake.Object{"id": "1", "channel_id": fakediscord.Channel, "guild_id": fakediscord.GuildID, "author": fake.Object{"id": bob.ID},
		"message_snapshots": []fake.Object{{"message": fake.Object{"content": group}}}}
	d.Dispatch("MESSAGE_CREATE", forwarded)
	wantCode(t, d.Next(), report)
	forwarded["id"], forwarded["webhook_id"] = "2", "7"
	d.Dispatch("MESSAGE_CREATE", forwarded)
	d.Dispatch("SOMETHING_NEW", fake.Object{"id": 5})
	d.Dispatch("MESSAGE_CREATE", fake.Object{"id": 5})
	answersMoo(t, onDiscord{d})
}

func TestDiscordThreadsFollowTheirChannelsSetting(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	d.Say(fake.Message{From: bob, Mention: true, Text: "settings pastes none"})
	wantText(t, d.Next(), "Only an organiser", false)
	d.Say(fake.Message{From: ann, Mention: true, Text: "settings pastes only <#" + fakediscord.Channel + ">"})
	wantText(t, d.Next(), "answered only in #"+fakediscord.Channel, false)
	d.Say(fake.Message{From: bob, Text: group, Channel: fakediscord.NoFilesChannel})
	d.Say(fake.Message{From: bob, Text: group, Channel: fakediscord.Thread})
	if got := d.Next(); got.Channel != fakediscord.Thread {
		t.Errorf("the reply is in %s, want the thread", got.Channel)
	}
}

func TestDiscordWorksAroundMissingPermissions(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	d.Say(fake.Message{From: bob, Text: group, Channel: fakediscord.NoHistoryChannel})
	wantCode(t, d.Next(), report)
	input, _ := allNasty()
	d.Say(fake.Message{From: bob, Text: input, Channel: fakediscord.NoFilesChannel})
	wantText(t, d.Next(), "Attach Files", false)
}

func TestDiscordWithoutTheContentIntent(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	d := r.discord(fakediscord.Options{NoContentIntent: true})
	r.log.await(t, "Message Content Intent")
	paste := d.Say(fake.Message{From: bob, Text: group})
	d.Act(bob, "Solve this", paste)
	wantCode(t, d.Next(), report)
	d.Say(fake.Message{From: bob, Mention: true, ReplyTo: &paste})
	wantText(t, d.Next(), "Message Content Intent", false)
	d.Slash(bob, "help")
	wantText(t, d.Next(), "Message Content Intent", true)
}

func TestDiscordSurvivesBadHandshakes(t *testing.T) {
	t.Parallel()
	for name, handshake := range map[string]fakediscord.Handshake{
		"silent": fakediscord.Silent, "reconnect first": fakediscord.ReconnectFirst, "always invalid": fakediscord.AlwaysInvalid, "timed out": 4009,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.timing.Attempt = 2 * time.Second
			d := fakediscord.Start(t, fakediscord.Options{})
			d.Spoil(handshake)
			r.connectDiscord(d)
			d.Ready()
			if answersMoo(t, onDiscord{d}); d.Identifies() > 15 {
				t.Errorf("%d identifies", d.Identifies())
			}
		})
	}
}

func TestDiscordStopsWithADiagnosis(t *testing.T) {
	t.Parallel()
	for closeCode, want := range map[fakediscord.Handshake]transport.Code{4004: transport.DiscordToken, 4011: transport.DiscordSharding, 4013: transport.DiscordHandshake} {
		d := fakediscord.Start(t, fakediscord.Options{})
		d.Spoil(closeCode)
		if wantFinding(t, newRig(t).connectDiscord(d).wait(), want); d.Identifies() != 1 {
			t.Errorf("%d identifies after close code %d, want 1", d.Identifies(), closeCode)
		}
	}
	r := newRig(t)
	d := r.discord(fakediscord.Options{})
	d.Revoke()
	d.Say(fake.Message{From: bob, Text: group})
	wantFinding(t, r.last.wait(), transport.DiscordToken)
}

func TestDiscordKeepsItsLastIdentifies(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	d := fakediscord.Start(t, fakediscord.Options{IdentifiesUsed: 998})
	adapter := r.connectDiscord(d)
	r.log.await(t, "few of today's connections are left")
	if err := adapter.stop(); err != nil || d.Identifies() != 0 {
		t.Errorf("stopped with %v after %d identifies, want nil after none", err, d.Identifies())
	}
}

func TestDiscordRetriesOnlyWhatCannotDouble(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.Attempt = time.Second
	d := r.discord(fakediscord.Options{})
	for _, fault := range []fake.Fault{fake.FailBefore, fake.FailAfter, fake.HangAfter} {
		d.FailOnce("/callback", fault)
		answersMoo(t, onDiscord{d})
		d.FailOnce("/messages", fault)
		m := d.Say(fake.Message{From: bob, Text: group})
		wantCode(t, d.Next(), report)
		d.Delete(m) // only a post that was confirmed has an id to delete
		if got := d.Next(); got.Kind != fake.Deleted {
			t.Errorf("got %+v, want the one reply deleted", got)
		}
	}
	if lost := r.counter("moobot_replies_lost_total"); lost != 0 {
		t.Errorf("%d losses, want none", lost)
	}
}

func TestDiscordRepliesDoNotQueueBehindOneAnother(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.Defer = time.Millisecond
	h := r.hold()
	d := r.discord(fakediscord.Options{})
	arrived, proceed := make(chan struct{}), make(chan struct{})
	d.SetFaults(func(request *http.Request) fake.Fault {
		if strings.HasSuffix(request.URL.Path, "@original") {
			arrived <- struct{}{}
			<-proceed
		}
		return fake.NoFault
	})
	const users = 3
	for range users {
		onDiscord{d}.slash(bob, "moo", "n", "13")
	}
	d.AwaitAcks()
	close(h.release)
	for range users {
		fake.Await(t, arrived, "an edit while the others are under way")
	}
	close(proceed)
	for range users {
		wantCode(t, d.Next(), "o")
	}
}

func TestDiscordKeepsASpoilerBehindAButton(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	paste := d.Say(fake.Message{From: bob, Text: game})
	d.Say(fake.Message{From: bob, Text: "explain", Mention: true, ReplyTo: &paste})
	offer := d.Next()
	if wantText(t, offer, "behind this button", false); len(offer.Files)+len(offer.Code) > 0 {
		t.Errorf("the channel sees %+v", offer)
	}
	d.Click(bob, offer, "Show me")
	wantText(t, d.Next(), "Starting cup 2 wins", true)
}
