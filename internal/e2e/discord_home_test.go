package e2e

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"moobot/internal/chat"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
	"moobot/internal/testkit"
)

func TestDiscordForumPostsAndPrivateThreadsAreTheirOwnHomes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		channel string
		home    chat.ChannelID
		parent  chat.Parent
	}{
		{fakediscord.Channel, fakediscord.Channel, chat.Parent{}},
		{fakediscord.Thread, fakediscord.Channel, chat.Parent{}},
		{fakediscord.DirectChannel, fakediscord.DirectChannel, chat.Parent{}},
		{fakediscord.PrivateThread, fakediscord.PrivateThread, chat.Parent{Channel: fakediscord.Channel}},
		{fakediscord.ForumPost, fakediscord.ForumPost, chat.Parent{Channel: fakediscord.Forum, Forum: true}},
		{fakediscord.MediaPost, fakediscord.MediaPost, chat.Parent{Channel: fakediscord.MediaChannel, Forum: true}},
	} {
		// Each way in gets an adapter that has learnt nothing from the other.
		for way, enter := range map[string]func(stubbedDiscord, fake.User, string) chat.Origin{"command": stubbedDiscord.askIn, "message": stubbedDiscord.sayIn} {
			from := enter(stubDiscord(t, stubOptions{}), bob, c.channel)
			if home, parent := from.Facts.Home(t.Context()), from.Parent(t.Context()); home != c.home || parent != c.parent {
				t.Errorf("a %s in %s is at home in %s within %+v, want %s within %+v", way, c.channel, home, parent, c.home, c.parent)
			}
		}
	}
}

func TestDiscordKnowsAForumWithoutAsking(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{})
	d.SetFaults(func(r *http.Request) fake.Fault {
		if strings.Contains(r.URL.Path, "/channels/") {
			t.Errorf("the bot asked for %s", r.URL.Path)
		}
		return fake.NoFault
	})
	if home := d.askIn(bob, fakediscord.ForumPost).Facts.Home(t.Context()); home != fakediscord.ForumPost {
		t.Errorf("the home is %s, want the post", home)
	}
}

func TestDiscordOpensAPostForWhatIsSentToAForum(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{})
	courier := d.adapter.Courier()
	reply := chat.Reply{Blocks: []chat.Block{
		chat.Paragraph{{Kind: chat.PingSpan, Text: bob.ID}, chat.Plain(" "), chat.Bold("Week 1"), chat.Plain(" is due.\nHurry.")},
		chat.File{Name: "board.txt", Data: []byte("1")},
		chat.Buttons{{Label: "Board", Action: "board"}},
	}}
	for _, forum := range []chat.ChannelID{fakediscord.Forum, fakediscord.MediaChannel, fakediscord.TaggedForum} {
		at, err := courier.Send(t.Context(), courier.Channel(forum), reply, string(forum))
		testkit.Must(t, err)
		post := d.Next()
		if title := d.Title(post.Thread); post.Channel != string(forum) || title != "Week 1 is due." || len(post.Files) != 1 || len(post.Buttons) != 1 || len(post.Pings) != 1 {
			t.Errorf("got %+v titled %q, want the whole reply in a new post of %s", post, title, forum)
		}
		_, err = courier.Edit(t.Context(), at, plainReply("changed"))
		testkit.Must(t, err)
		if edited := d.Next(); edited.ID != post.ID || !strings.Contains(string(at), post.Thread) {
			t.Errorf("editing %s changed %+v", at, edited)
		}
	}
	_, err := courier.Send(t.Context(), courier.Channel(fakediscord.Forum), chat.Reply{Blocks: []chat.Block{chat.Code{Text: "1"}}}, "wordless")
	testkit.Must(t, err)
	wantCode(t, d.Next(), "1")
}

func TestDiscordDoesNotOpenAPostTwice(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{})
	courier := d.adapter.Courier()
	d.FailOnce("/threads", fake.FailAfter)
	if _, err := courier.Send(t.Context(), courier.Channel(fakediscord.Forum), plainReply("due"), "key"); !errors.Is(err, chat.ErrUnsure) {
		t.Errorf("got %v, want %v", err, chat.ErrUnsure)
	}
	wantText(t, d.Next(), "due", false)
}
