package bot

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"moobot/internal/chat"
)

// placeFacts are an admin's, in a place that the bot may not reach or that is a thread.
type placeFacts struct {
	inChannelFacts
	barrier chat.Barrier
	parent  chat.Parent
}

func (f placeFacts) Barrier(context.Context) chat.Barrier { return f.barrier }
func (f placeFacts) Parent(context.Context) chat.Parent   { return f.parent }

func bossIn(channel chat.ChannelID, barrier chat.Barrier, parent chat.Parent) chat.Origin {
	origin := person("boss", "x:1", channel)
	origin.Facts = placeFacts{inChannelFacts{facts{admin: true}, channel}, barrier, parent}
	return origin
}

func TestNoPostIsPromisedThatCannotCome(t *testing.T) {
	for want, barrier := range map[string]chat.Barrier{
		"not been added to this server": {NotJoined: true},
		"/invite @moobot":               {NotInvited: true},
		"Send Messages, View Channel":   {Lacks: []string{"Send Messages", "View Channel"}},
	} {
		c := newClub(t)
		barred := bossIn("one", barrier, chat.Parent{})
		for _, text := range []string{"assign shell sun", "assign extend 1d", "quiz", "settings daily-quiz 9:00"} {
			wantPhrase(t, ask(t, c.Bot, barred, text), want)
		}
		c.do(barred, "moo 13", "settings daily-quiz off", "assign cancel")
		wantPosts(t, c.pass(8*day))
	}
}

func TestAnUnlistedSpaceCanOnlyForget(t *testing.T) {
	c := newClub(t)
	stranger := person("boss", "x:9", "one")
	stranger.Unlisted = true
	wantPhrase(t, ask(t, c.Bot, stranger, "settings language ko"), "has not allowed")
	var out outbox
	c.Hear(t.Context(), chat.Message{ID: "1", Origin: stranger, Content: chat.Content{Text: "2 A N B P 0"}}, &out)
	c.Hear(t.Context(), chat.Message{ID: "2", Origin: stranger, Addressed: true, Content: chat.Content{Text: "13"}}, &out)
	wantPosts(t, out.sent, "has not allowed")
	if choices := c.Suggest(t.Context(), stranger, ""); choices != nil {
		t.Errorf("it suggests %v", choices)
	}
	wantPhrase(t, c.press(stranger, ask(t, c.Bot, stranger, "forget"), "Erase it all"), "all erased")
	stranger.Unlisted = false
	wantPhrase(t, ask(t, c.Bot, stranger, "moo 13"), "middle")
}

func TestOnlyAGroupsCommandsNeedASpace(t *testing.T) {
	var needing []string
	for _, command := range New(Options{}).Commands() {
		if command.NeedsSpace {
			needing = append(needing, command.Name())
		}
	}
	if want := []string{"quiz", "assign", "members", "board", "mark", "solutions", "fines", "add"}; !slices.Equal(needing, want) {
		t.Errorf("got %v, want %v", needing, want)
	}
}

func TestAGroupThatWasKeptUnderAForumStaysReachable(t *testing.T) {
	c := newClub(t)
	wantPhrase(t, c.do(bossIn("post", chat.Barrier{}, chat.Parent{Channel: "one", Forum: true}), "board"), "Moo")
	for _, elsewhere := range []chat.Origin{
		bossIn("other-post", chat.Barrier{}, chat.Parent{Channel: "unused", Forum: true}),
		bossIn("private", chat.Barrier{}, chat.Parent{Channel: "one"}),
	} {
		wantPhrase(t, c.do(elsewhere, "assign shell sat"), "1a")
	}
}

func TestAPasteRuleCoversAChannelsThreads(t *testing.T) {
	c := newClub(t)
	c.do(boss, "settings pastes off")
	for parent, want := range map[chat.ChannelID]int{"one": 0, "two": 1} {
		var out outbox
		from := bossIn("thread", chat.Barrier{}, chat.Parent{Channel: parent})
		c.Hear(t.Context(), chat.Message{ID: chat.MessageID(parent), Origin: from, Content: chat.Content{Text: "2 A N B P 0"}}, &out)
		if len(out.sent) != want {
			t.Errorf("%d replies in a thread of %s, want %d", len(out.sent), parent, want)
		}
	}
}

func TestMembersArePickedInForms(t *testing.T) {
	c := newClub(t)
	send := func(from chat.Origin, typed string, values ...string) chat.Reply {
		form := c.press(boss, ask(t, c.Bot, boss, typed), "Choose").Form
		if form == nil || form.Fields[0].Members == 0 {
			t.Fatalf("%s opens %+v", typed, form)
		}
		request := chat.Request{Origin: from, Action: form.Action}
		for i, field := range form.Fields {
			offered := slices.ContainsFunc(field.Choices, func(choice chat.Choice) bool { return choice.Value == values[i] })
			if i > 0 && !offered {
				t.Errorf("%s offers %v, and not %s", field.Name, field.Choices, values[i])
			}
			request.Args = request.Args.With(field.Name, values[i])
		}
		reply, _ := c.Handle(t.Context(), request)
		return reply
	}
	wantPhrase(t, send(boss, "members add", "<@kim> <@lee>"), "kim, lee")
	wantPhrase(t, send(boss, "members pause", "<@lee>"), "Paused: lee")
	wantPhrase(t, send(boss, "mark", "<@bob> <@kim>", "1a", "excused"), "kim, assignment 1, Moo: excused")
	wantPhrase(t, send(bob, "settings organisers add", "<@bob>"), "organiser")
	wantPhrase(t, ask(t, c.Bot, bob, "export"), "organiser")
	wantPhrase(t, send(boss, "settings organisers add", "<@bob>"), "the admins and @bob")
}

func TestLargeCallsWaitForEachOtherAndHoldUpNoSmallOne(t *testing.T) {
	b := New(Options{})
	reading, finish := make(chan struct{}), make(chan struct{})
	input := strings.Repeat("1 2 3\n", 100) + strings.Repeat(" ", 1<<16)
	slow := chat.Attachment{Name: "in.txt", Size: len(input), Read: func(context.Context, int) ([]byte, error) {
		close(reading)
		<-finish
		return []byte(input), nil
	}}
	request := chat.Request{Origin: ann, Content: chat.Content{Text: "shell", Attachments: []chat.Attachment{slow}}}
	var first sync.WaitGroup
	first.Go(func() {
		reply, _ := b.Handle(t.Context(), request)
		wantPhrase(t, reply, "100")
	})
	<-reading
	hurried, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	second, _ := b.Handle(hurried, chat.Request{Origin: ann, Content: chat.Content{Text: "shell " + input}})
	wantPhrase(t, second, "too busy")
	wantPhrase(t, ask(t, b, ann, "13"), "letter 3")
	close(finish)
	first.Wait()
}

func TestALargeReplyKeepsItsPlaceUntilItIsDelivered(t *testing.T) {
	b := New(Options{})
	request := chat.Request{Origin: ann, Content: chat.Content{Text: "message 300\n" + strings.Repeat("a "+strings.Repeat("N", 299)+"\n", 300)}}
	hurried, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	first, _ := b.Handle(t.Context(), request)
	second, _ := b.Handle(hurried, request)
	wantPhrase(t, second, "too busy")

	first.Delivered(t.Context(), "")
	third, _ := b.Handle(t.Context(), request)
	wantPhrase(t, third, "a was nasty about a")
	third.Delivered(t.Context(), "")
}

func TestAPrivateThreadReachesItsChannelsGroupUntilItHasItsOwn(t *testing.T) {
	c := newClub(t)
	inThread := bossIn("thread", chat.Barrier{}, chat.Parent{Channel: "one"})
	wantPhrase(t, c.do(inThread, "members pause bob"), "Paused: bob")
	c.do(inThread, "mark bob done", "assign cancel 1", "assign shell sun 22:00")
	wantPhrase(t, ask(t, c.Bot, inThread, "members resume bob"), "not on this channel's roster")
}
