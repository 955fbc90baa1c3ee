package e2e

import (
	"slices"
	"strings"
	"testing"

	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/fake/fakeslack"
)

// platform is what a member can do in any chat.
type platform interface {
	// slash runs a command whose arguments are name and value in turn.
	slash(from fake.User, command string, args ...string) string
	Say(fake.Message) fake.Message
	Edit(m fake.Message, number int)
	Touch(fake.Message)
	Delete(fake.Message)
	Act(from fake.User, label string, on fake.Message) string
	Click(from fake.User, on fake.Event, label string) string
	Submit(from fake.User, form fake.Event, values ...string) string
	Remove(id string)
	Next() fake.Event
}

// network is a platform behind a real adapter and its SDK.
type network interface {
	platform
	Repeat(id string)
	Expire(id string)
	AwaitAcks()
	// restart stops the bot and starts a new one on the same database.
	restart(*rig)
	FailOnce(route string, fault fake.Fault)
	server() *fake.Server
	// nextWithFiles waits for a reply that has files, which Slack posts one by one.
	nextWithFiles() fake.Event
}

type onDiscord struct{ *fakediscord.Discord }

func (d onDiscord) server() *fake.Server      { return d.Server }
func (d onDiscord) nextWithFiles() fake.Event { return d.Next() }

func (d onDiscord) restart(r *rig) {
	_ = r.last.stop()
	r.restart()
	r.connectDiscord(d.Discord)
	d.Ready()
}

func (d onDiscord) slash(from fake.User, command string, args ...string) string {
	var options []fakediscord.Option
	for pair := range slices.Chunk(args, 2) {
		options = append(options, fakediscord.Option{Name: pair[0], Value: pair[1]})
	}
	return d.Slash(from, command, options...)
}

type onSlack struct{ *fakeslack.Slack }

func (s onSlack) server() *fake.Server { return s.Server }

func (s onSlack) restart(r *rig) {
	s.AwaitAcks()
	_ = r.last.stop()
	r.restart()
	r.connectSlack(s.Slack, fakeslack.AppToken)
	s.Ready()
}

func (s onSlack) nextWithFiles() fake.Event {
	event := s.Next()
	event.Files = s.Next().Files
	return event
}

func (s onSlack) slash(from fake.User, command string, args ...string) string {
	if own, ok := map[string]string{"moo": "/moo", "shell": "/shell", "message": "/nasty", "nasty": "/nasty"}[command]; ok {
		return s.Slash(from, fakeslack.Channel, own, typed(args))
	}
	return s.Slash(from, fakeslack.Channel, "/moobot", command+" "+typed(args))
}

// typed spells arguments as someone types them: values only, but for an answer.
func typed(args []string) string {
	var words []string
	for pair := range slices.Chunk(args, 2) {
		if pair[0] == "answer" {
			pair = []string{pair[0], "\nanswer: " + pair[1]}
		}
		words = append(words, pair[1])
	}
	return strings.Join(words, " ")
}

// onBoth runs a test on Discord and on Slack.
func onBoth(t *testing.T, test func(t *testing.T, r *rig, connect func() network)) {
	t.Helper()
	t.Parallel()
	t.Run("discord", func(t *testing.T) {
		t.Parallel()
		r := newRig(t)
		test(t, r, func() network { return onDiscord{r.discord(fakediscord.Options{})} })
	})
	t.Run("slack", func(t *testing.T) {
		t.Parallel()
		r := newRig(t)
		test(t, r, func() network { return onSlack{r.slack()} })
	})
}
