package e2e

import (
	"errors"
	"testing"

	"moobot/adapters/discord"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/testkit"
)

// The adapter is not run, as under moobot doctor.
func TestDiscordNamesTheMendForARefusedPost(t *testing.T) {
	t.Parallel()
	d := fakediscord.Start(t, fakediscord.Options{})
	adapter, err := discord.New(discord.Options{Token: fakediscord.Token, APIURL: d.URL})
	testkit.Must(t, err)
	courier := adapter.Courier()
	text, file := plainReply("hello"), chat.Reply{Blocks: []chat.Block{chat.File{Name: "a.txt", Data: []byte("a")}}}
	want := func(err error, code transport.Code, detail string) {
		t.Helper()
		if got, _ := errors.AsType[transport.Finding](err); got != (transport.Finding{Code: code, Detail: detail}) {
			t.Errorf("got %v, want %s with %q", err, code, detail)
		}
	}
	for _, c := range []struct {
		channel chat.ChannelID
		reply   chat.Reply
		code    transport.Code
		detail  string
	}{
		{fakediscord.GoneChannel, text, transport.DiscordChannel, fakediscord.GoneChannel},
		{"#general", text, transport.DiscordChannel, "#general"},
		{fakediscord.HiddenChannel, text, transport.DiscordAccess, fakediscord.HiddenChannel},
		{fakediscord.ForeignChannel, text, transport.DiscordAccess, fakediscord.ForeignChannel},
		{fakediscord.UninvitedThread, text, transport.DiscordAccess, fakediscord.UninvitedThread},
		{fakediscord.LockedPost, text, transport.DiscordLocked, fakediscord.LockedPost},
		{fakediscord.ReadOnlyChannel, text, transport.DiscordPermission, "Send Messages"},
		{fakediscord.ClosedPost, text, transport.DiscordPermission, "Send Messages in Threads"},
		{fakediscord.NoFilesChannel, file, transport.DiscordPermission, "Attach Files"},
	} {
		_, err := courier.Send(t.Context(), courier.Channel(c.channel), c.reply, string(c.channel))
		want(err, c.code, c.detail)
	}

	at, err := courier.Send(t.Context(), courier.Channel(fakediscord.NoFilesChannel), text, "text")
	testkit.Must(t, err)
	_, err = courier.Edit(t.Context(), at, file)
	want(err, transport.DiscordPermission, "Attach Files")
	d.Revoke()
	want(courier.Delete(t.Context(), at), transport.DiscordToken, "401 Unauthorized")
}

func TestDiscordPostsNothingUnaskedInAnUnlistedServer(t *testing.T) {
	t.Parallel()
	d := fakediscord.Start(t, fakediscord.Options{})
	adapter, err := discord.New(discord.Options{Token: fakediscord.Token, APIURL: d.URL, Spaces: fakediscord.GuildID})
	testkit.Must(t, err)
	courier := adapter.Courier()
	_, err = courier.Send(t.Context(), courier.Channel(fakediscord.Channel), plainReply("hello"), "listed")
	testkit.Must(t, err)
	_, err = courier.Send(t.Context(), courier.Channel(fakediscord.OtherChannel), plainReply("hello"), "unlisted")
	if finding, _ := errors.AsType[transport.Finding](err); finding.Code != transport.DiscordUnlisted {
		t.Errorf("got %v, want the finding that the server is not listed", err)
	}
}

func TestDiscordLetsMarkBeSentBare(t *testing.T) {
	t.Parallel()
	d := newRig(t).discord(fakediscord.Options{})
	d.Slash(ann, "mark")
	if inputs := d.Inputs(d.Next()); len(inputs) != 2 {
		t.Errorf("got %+v, want a picker for the member and a menu for the status", inputs)
	}
}
