package e2e

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"moobot/internal/chat/transport"
	"moobot/internal/fake"
	"moobot/internal/fake/fakediscord"
)

var (
	neighbour = fake.User{ID: fakediscord.Neighbour}
	stranger  = fake.User{ID: fakediscord.Stranger}
)

// countMemberLookups also makes them end with a fault.
func countMemberLookups(d stubbedDiscord, fault fake.Fault) *atomic.Int32 {
	var count atomic.Int32
	d.SetFaults(func(r *http.Request) fake.Fault {
		if !strings.Contains(r.URL.Path, "/members/") {
			return fake.NoFault
		}
		count.Add(1)
		return fault
	})
	return &count
}

func TestDiscordMarksWhatIsOutsideTheListedServers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		from     fake.User
		channel  string
		unlisted bool
	}{
		{bob, fakediscord.Channel, false},
		{bob, fakediscord.DirectChannel, false},
		{bob, fakediscord.ForeignChannel, false},
		{bob, fakediscord.Conversation, false},
		{bob, fakediscord.OtherChannel, true},
		{bob, fakediscord.BotlessChannel, true},
		{neighbour, fakediscord.OtherChannel, true},
		{neighbour, fakediscord.DirectChannel, true},
		{stranger, fakediscord.ForeignChannel, true},
		{stranger, fakediscord.Conversation, true},
	} {
		// The first server is one that the bot has not joined, which must not end the search.
		listed := stubOptions{spaces: []string{"2999", fakediscord.GuildID}}
		d := stubDiscord(t, listed)
		got := []bool{d.askIn(c.from, c.channel).Unlisted}
		d.Complete(c.from, "ask", "problem", "")
		got = append(got, fake.Await(t, d.stub.askers, "autocomplete").Unlisted)
		d.Next()
		if slices.Contains([]string{fakediscord.Channel, fakediscord.OtherChannel, fakediscord.DirectChannel}, c.channel) {
			got = append(got, stubDiscord(t, listed).sayIn(c.from, c.channel).Unlisted)
		}
		if slices.Contains(got, !c.unlisted) {
			t.Errorf("user %s in %s: a command, autocomplete and a message are unlisted: %v, want %t", c.from.ID, c.channel, got, c.unlisted)
		}
	}
}

func TestDiscordWithoutAListIsOpenToAllAndSaysSo(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{fake: fakediscord.Options{Public: true}})
	lookups := countMemberLookups(d, fake.NoFault)
	for _, channel := range []string{fakediscord.OtherChannel, fakediscord.ForeignChannel, fakediscord.DirectChannel} {
		if d.askIn(stranger, channel).Unlisted || lookups.Load() > 0 {
			t.Errorf("%s is unlisted, or cost a look-up", channel)
		}
	}
	d.log.await(t, "MOOBOT_SPACES")
}

func TestDiscordRemembersWhoIsInAListedServer(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{spaces: []string{fakediscord.GuildID}})
	lookups := countMemberLookups(d, fake.NoFault)
	d.sayIn(ann, fakediscord.Channel)
	for range 3 {
		for _, from := range []fake.User{ann, bob, stranger} {
			d.sayIn(from, fakediscord.DirectChannel)
		}
	}
	if n := lookups.Load(); n != 2 {
		t.Errorf("%d look-ups, want one each for the two who were not seen in the server", n)
	}
}

func TestDiscordShutsOutWhomItCannotCheck(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{spaces: []string{fakediscord.GuildID}})
	countMemberLookups(d, fake.FailBefore)
	if !d.askIn(bob, fakediscord.DirectChannel).Unlisted {
		t.Error("a user was let in unchecked")
	}
	countMemberLookups(d, fake.NoFault)
	if d.askIn(bob, fakediscord.DirectChannel).Unlisted {
		t.Error("the outage was remembered as an answer")
	}
}

func TestDiscordDefersWhileItChecksAMember(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{spaces: []string{fakediscord.GuildID}, deferAfter: time.Millisecond})
	acked := make(chan struct{})
	d.SetFaults(func(r *http.Request) fake.Fault {
		if strings.Contains(r.URL.Path, "/members/") {
			select {
			case <-acked:
			case <-d.Done():
			}
		}
		return fake.NoFault
	})
	d.Visit(bob, fakediscord.DirectChannel)
	d.Slash(bob, "ask")
	d.AwaitAcks()
	close(acked)
	if request, _ := d.next(); request.Unlisted {
		t.Error("a member is unlisted")
	}
}

func TestDiscordPassesOnDeletionsOfDirectMessages(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{spaces: []string{fakediscord.GuildID}})
	for _, m := range []fake.Message{{ID: "1", Direct: true}, {ID: "2"}, {ID: "3", Channel: fakediscord.OtherChannel}} {
		d.Delete(m)
		if got := fake.Await(t, d.stub.messages, "a deletion"); got.Unlisted != (m.Channel != "") {
			t.Errorf("the deletion of %+v is unlisted: %t", m, got.Unlisted)
		}
	}
}

func TestDiscordChecksThatItIsInEachListedServer(t *testing.T) {
	t.Parallel()
	d := stubDiscord(t, stubOptions{spaces: []string{fakediscord.GuildID, fakediscord.ForeignGuild}})
	faults := slices.DeleteFunc(d.adapter.Check(t.Context()), transport.Finding.Good)
	if want := []transport.Finding{{Code: transport.DiscordNotJoined, Detail: fakediscord.ForeignGuild}}; !slices.Equal(faults, want) {
		t.Errorf("got %v, want %v", faults, want)
	}
}
