package e2e

import (
	"net/http"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
)

func TestDiscordSaysWhatKeepsItFromPosting(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{})
	lacks := func(name string) chat.Barrier { return chat.Barrier{Lacks: []string{name}} }
	for _, c := range []struct {
		channel string
		want    chat.Barrier
		// unheard is set where messages do not reach the bot.
		unheard bool
	}{
		{channel: fakediscord.Channel},
		{channel: fakediscord.Thread},
		{channel: fakediscord.PrivateThread},
		{channel: fakediscord.ForumPost},
		{channel: fakediscord.StaffChannel},
		{channel: fakediscord.NoFilesChannel},
		{channel: fakediscord.DirectChannel},
		{channel: fakediscord.ReadOnlyChannel, want: lacks("Send Messages")},
		{channel: fakediscord.ReadOnlyThread, want: lacks("Send Messages")},
		{channel: fakediscord.MutedChannel, want: lacks("Send Messages")},
		{channel: fakediscord.HiddenChannel, want: lacks("View Channel")},
		{channel: fakediscord.ClosedPost, want: lacks("Send Messages in Threads")},
		{channel: fakediscord.LockedPost, want: lacks("Manage Threads")},
		{channel: fakediscord.UninvitedThread, want: chat.Barrier{NotInvited: true}, unheard: true},
		{channel: fakediscord.ForeignChannel, want: chat.Barrier{NotJoined: true}, unheard: true},
		{channel: fakediscord.BotlessChannel, want: chat.Barrier{NotJoined: true}, unheard: true},
		{channel: fakediscord.Conversation, want: chat.Barrier{NotJoined: true}, unheard: true},
	} {
		origins := map[string]chat.Origin{"command": d.askIn(bob, c.channel)}
		if !c.unheard {
			origins["message"] = d.sayIn(bob, c.channel)
		}
		for way, from := range origins {
			if diff := cmp.Diff(c.want, from.Facts.Barrier(t.Context())); diff != "" {
				t.Errorf("a %s in %s (-want +got):\n%s", way, c.channel, diff)
			}
		}
	}
}

func TestDiscordReadsABarrierFromTheInteractionItself(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{})
	muted, foreign, typed := d.askIn(bob, fakediscord.MutedChannel), d.askIn(bob, fakediscord.ForeignChannel), d.sayIn(bob, fakediscord.MutedChannel)
	d.SetFaults(func(*http.Request) fake.Fault { return fake.FailBefore })
	if muted.Facts.Barrier(t.Context()).Lacks == nil || !foreign.Facts.Barrier(t.Context()).NotJoined {
		t.Error("a command's barrier was not found without a call")
	}
	if diff := cmp.Diff(chat.Barrier{}, typed.Facts.Barrier(t.Context())); diff != "" {
		t.Errorf("an outage counts as a barrier:\n%s", diff)
	}
}

func TestDiscordConversationsBetweenUsersAreNotDirect(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{reply: chat.Reply{Blocks: append(plainReply("pick").Blocks, chat.Buttons{{Label: "Next", Action: "next"}})}})
	for channel, alone := range map[string]bool{fakediscord.DirectChannel: true, fakediscord.Conversation: false} {
		d.Visit(bob, channel)
		d.Slash(bob, "ask")
		request, offer := d.next()
		if admin, err := request.Facts.IsAdmin(t.Context()); request.Direct != alone || admin != alone || err != nil {
			t.Errorf("in %s, direct is %t and admin %t (error: %v), want both %t", channel, request.Direct, admin, err, alone)
		}
		d.Click(bob, offer, "Next")
		if _, answer := d.next(); (answer.Kind == fake.Edited) != alone {
			t.Errorf("in %s, a click got %+v", channel, answer)
		}
	}
}

func TestDiscordDeclaresWhereCommandsWork(t *testing.T) {
	t.Parallel()
	type reach struct{ Installs, Contexts []int }
	server := reach{[]int{0}, []int{0}}
	for name, c := range map[string]struct {
		app      fakediscord.Options
		anywhere reach
	}{
		"both installs":   {fakediscord.Options{}, reach{[]int{0, 1}, []int{0, 1, 2}}},
		"no user install": {fakediscord.Options{NoUserInstall: true}, reach{[]int{0}, []int{0, 1}}},
	} {
		got := map[string]reach{}
		for _, command := range stubDiscord(t, stubOptions{fake: c.app}).Commands() {
			got[command.Name] = reach{slices.Sorted(slices.Values(command.Installs)), slices.Sorted(slices.Values(command.Contexts))}
		}
		want := map[string]reach{"ask": c.anywhere, "Ask this": c.anywhere, "assign": server, "Assign this": server}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
