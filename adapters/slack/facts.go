package slack

import (
	"context"
	"slices"
	"time"

	"github.com/slack-go/slack"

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

// Barrier asks for the scopes anew, since reinstalling the app changes them under the same token.
func (f facts) Barrier(ctx context.Context) chat.Barrier {
	ctx, cancel := context.WithTimeout(transport.Repeatable(ctx), f.adapter.transport.Defer)
	defer cancel()
	var granted grants
	if auth, err := f.adapter.api.AuthTestContext(ctx); err == nil {
		granted = grantsOf(auth)
	}
	return chat.Barrier{NotInvited: f.needsInvitation(ctx, granted), Lacks: granted.missing(postScope)}
}

// needsInvitation reports whether the channel is known to take no post from the bot.
func (f facts) needsInvitation(ctx context.Context, granted grants) bool {
	if f.place.Direct {
		return false
	}
	if isConversation(f.place.Channel) {
		own, err := f.adapter.openDirect(ctx, f.place.User)
		return err == nil && own != f.place.Channel
	}
	channel, err := f.adapter.api.GetConversationInfoContext(ctx, &slack.GetConversationInfoInput{ChannelID: f.place.Channel})
	if err != nil {
		return errorCode(err) == "channel_not_found" // a private channel is hidden from outsiders
	}
	open := !channel.IsPrivate && !channel.IsMpIM && slices.Contains(granted, postAnywhereScope)
	return channel.IsArchived || !channel.IsMember && !open
}

// isConversation reports whether a channel is a direct message, to which nobody
// can invite the bot.
func isConversation(channel string) bool { return channel != "" && channel[0] == 'D' }
