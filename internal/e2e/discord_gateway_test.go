package e2e

import (
	"testing"
	"time"

	"moobot/internal/chat/transport"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
)

func wantConnection(t *testing.T, d *fakediscord.Discord, want string) {
	t.Helper()
	if got := fake.Await(t, d.Connections, "a connection"); got != want {
		t.Errorf("the bot connected by %s, want %s", got, want)
	}
}

func TestDiscordResumesAtOnceAndMissesNothing(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(*fakediscord.Discord){
		"asked to":      (*fakediscord.Discord).AskToReconnect,
		"dropped":       (*fakediscord.Discord).Drop,
		"unknown error": func(d *fakediscord.Discord) { d.CloseWith(4000) },
		"invalid":       func(d *fakediscord.Discord) { d.Invalidate(true) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.timing.Pause = time.Hour // so that any pause fails the test
			d := r.discord(fakediscord.Options{})
			for range 2 {
				interrupt(d)
				d.Say(fake.Message{From: bob, Text: group})
				wantConnection(t, d, "resume")
				wantCode(t, d.Next(), report)
			}
			if n := d.Identifies(); n != 1 {
				t.Errorf("%d identifies, want 1", n)
			}
		})
	}
}

func TestDiscordStartsAnewWhenTheSessionIsLost(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(*fakediscord.Discord){
		"bad sequence":     func(d *fakediscord.Discord) { d.CloseWith(4007) },
		"timed out":        func(d *fakediscord.Discord) { d.CloseWith(4009) },
		"invalid":          func(d *fakediscord.Discord) { d.Invalidate(false) },
		"resume host down": func(d *fakediscord.Discord) { d.LoseResumeHost(); d.Drop() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newRig(t).discord(fakediscord.Options{})
			interrupt(d)
			wantConnection(t, d, "identify")
			answersMoo(t, onDiscord{d})
		})
	}
}

func TestDiscordResumesWhenHeartbeatsGoUnanswered(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	d.Spoil(fakediscord.Zombie)
	d.Drop()
	wantConnection(t, d, "resume")
	wantConnection(t, d, "resume")
	answersMoo(t, onDiscord{d})
}

func TestDiscordSendsHeartbeats(t *testing.T) {
	t.Parallel()
	const afterGuildCreate = 3
	asked := newRig(t).discord(fakediscord.Options{Heartbeat: 1000 * time.Hour})
	asked.AskForHeartbeat()
	if got := fake.Await(t, asked.Heartbeats, "the heartbeat that was asked for"); got != afterGuildCreate {
		t.Errorf("the heartbeat has sequence %d, want %d", got, afterGuildCreate)
	}
	regular := newRig(t).discord(fakediscord.Options{Heartbeat: 2 * time.Second})
	for range 2 {
		fake.Await(t, regular.Heartbeats, "a heartbeat")
	}
	if len(regular.Connections) > 0 {
		t.Error("the bot gave up a healthy connection")
	}
}

func TestDiscordEndsItsSessionOnlyAtShutdown(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	d := r.discord(fakediscord.Options{})
	if err := r.last.stop(); err != nil {
		t.Fatal(err)
	}
	d.AwaitSessionEnd()
}

func TestDiscordStopsAtAFatalCloseInMidSession(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.discord(fakediscord.Options{}).CloseWith(4011)
	wantFinding(t, r.last.wait(), transport.DiscordSharding)
}
