package slack

import (
	"cmp"
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/slack-go/slack"
	"golang.org/x/sync/singleflight"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// facts answers the bot's questions about one event's origin.
type facts struct {
	adapter *Adapter
	place   address
}

// origin names the workspace that the token is for. In a shared channel a payload
// may name the other one.
func (a *Adapter) origin(place address) chat.Origin {
	return chat.Origin{
		Space:   chat.SpaceID(Platform + ":" + a.self.TeamID),
		Channel: chat.ChannelID(place.Channel),
		User:    chat.UserID(place.User),
		Direct:  place.Direct || isConversation(place.Channel),
		Facts:   facts{a, place},
	}
}

func (f facts) Locale(ctx context.Context) string { return f.profile(ctx, f.place.User).locale }

func (f facts) Name(ctx context.Context, user chat.UserID) string {
	return f.profile(ctx, string(user)).name
}

// profile waits only briefly, since a form must open within three seconds. A slow
// answer still arrives in time for the next request.
func (f facts) profile(ctx context.Context, user string) person {
	ctx, cancel := context.WithTimeout(ctx, f.adapter.transport.Defer/3)
	defer cancel()
	return f.adapter.people.find(ctx, user, 10*time.Minute)
}

// IsAdmin accepts only a recent answer, so that a right that was taken away ends soon.
func (f facts) IsAdmin(ctx context.Context) (bool, error) {
	found := f.adapter.people.find(ctx, f.place.User, 30*time.Second)
	return found.admin, found.err
}

func (f facts) Home(context.Context) chat.ChannelID { return chat.ChannelID(f.place.Channel) }

func (f facts) Hearing(ctx context.Context) chat.Hearing {
	if f.place.Direct || isConversation(f.place.Channel) {
		return chat.Hears
	}
	ctx, cancel := context.WithTimeout(ctx, f.adapter.transport.Defer/3)
	defer cancel()
	channel, err := f.adapter.api.GetConversationInfoContext(ctx, &slack.GetConversationInfoInput{ChannelID: f.place.Channel})
	if errorCode(err) == "channel_not_found" || err == nil && !channel.IsMember {
		return chat.NotInvited
	}
	return chat.Hears
}

// isConversation reports whether a channel is a direct message, to which nobody
// can invite the bot.
func isConversation(channel string) bool { return channel != "" && channel[0] == 'D' }

// people caches users.info.
type people struct {
	adapter *Adapter
	known   *lru.Cache[string, person]
	lookups singleflight.Group
}

type person struct {
	locale, name string
	admin        bool
	err          error
	fetched      time.Time
}

func newPeople(a *Adapter) *people {
	known, _ := lru.New[string, person](4096) // fails only for a size below 1
	return &people{adapter: a, known: known}
}

func (p *people) find(ctx context.Context, id string, maxAge time.Duration) person {
	last, ok := p.known.Get(id)
	if last.err != nil {
		maxAge = min(maxAge, p.adapter.transport.Pause)
	}
	if ok && time.Since(last.fetched) < maxAge {
		return last
	}
	select {
	case <-p.lookups.DoChan(id, func() (any, error) { return nil, p.fetch(ctx, id, last) }):
		last, _ = p.known.Get(id)
		return last
	case <-ctx.Done():
		return person{locale: last.locale, name: last.name, err: ctx.Err()}
	}
}

func (p *people) fetch(ctx context.Context, id string, last person) error {
	ctx, cancel := context.WithTimeout(transport.Repeatable(context.WithoutCancel(ctx)), p.adapter.transport.Attempt)
	defer cancel()
	user, err := p.adapter.api.GetUserInfoContext(ctx, id)
	found := person{locale: last.locale, name: last.name, err: p.adapter.watch(err), fetched: time.Now()}
	if err == nil {
		// Someone from another workspace, in a shared channel, may be an admin there.
		local := user.TeamID == "" || user.TeamID == p.adapter.self.TeamID
		found.name = cmp.Or(user.Profile.DisplayName, user.RealName, user.Name)
		found.locale, found.admin = user.Locale, local && (user.IsAdmin || user.IsOwner || user.IsPrimaryOwner)
	}
	p.known.Add(id, found)
	return err
}

func (facts) Barrier(context.Context) chat.Barrier { return chat.Barrier{} }
