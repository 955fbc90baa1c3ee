package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
)

// facts answers the bot's questions about one event's origin.
type facts struct {
	adapter                          *Adapter
	guildID, channelID, userID, name string
	// An interaction comes with permissions, and a message only with roles.
	permissions *int64
	roles       []string
	// direct is set in the user's conversation with the bot. Without it and a server, the conversation is between users.
	direct bool
	// userInstall is set where only the user has installed the app.
	userInstall bool
	// access is what an interaction says that the bot may do in its channel.
	access *access
}

func (a *Adapter) origin(f facts, unlisted bool) chat.Origin {
	f.adapter = a
	return chat.Origin{
		Space:    space(f.guildID, f.channelID),
		Channel:  chat.ChannelID(f.channelID),
		User:     chat.UserID(f.userID),
		Direct:   f.direct,
		Unlisted: unlisted,
		Facts:    f,
	}
}

func (f facts) Locale(context.Context) string {
	locale, _ := f.adapter.locales.Get(f.userID)
	return locale
}

func (f facts) Name(ctx context.Context, user chat.UserID) string {
	if string(user) == f.userID {
		return f.name
	} else if f.guildID == "" || f.userInstall || notInID.MatchString(string(user)) {
		return ""
	}
	ctx, cancel := context.WithTimeout(ctx, f.adapter.transport.Defer)
	defer cancel()
	found, _ := get[member](ctx, f.adapter.rest, "guilds/"+f.guildID+"/members/"+string(user)) // a stranger has no name
	return found.name(found.User)
}

func (f facts) IsAdmin(ctx context.Context) (bool, error) {
	const manages = discordgo.PermissionManageServer | discordgo.PermissionAdministrator
	switch {
	case f.guildID == "":
		return f.direct, nil
	case f.permissions != nil:
		return *f.permissions&manages != 0, nil
	}
	server, err := get[guild](ctx, f.adapter.rest, "guilds/"+f.guildID)
	if err != nil {
		return false, err
	}
	return server.permissions(member{User: user{ID: f.userID}, Roles: f.roles}, nil)&manages != 0, nil
}

func (f facts) Home(ctx context.Context) chat.ChannelID {
	home, _ := f.locate(ctx)
	return chat.ChannelID(home)
}

func (f facts) Parent(ctx context.Context) chat.Parent {
	_, parent := f.locate(ctx)
	return parent
}

func (f facts) locate(ctx context.Context) (home string, parent chat.Parent) {
	if f.guildID == "" {
		return f.channelID, chat.Parent{}
	}
	here := f.adapter.kindOf(ctx, f.channelID)
	switch {
	case !here.isThread():
		return f.channelID, chat.Parent{}
	case here.isPrivateThread():
		return f.channelID, chat.Parent{Channel: chat.ChannelID(here.ParentID)}
	case !f.userInstall && f.adapter.kindOf(ctx, here.ParentID).isForum():
		return f.channelID, chat.Parent{Channel: chat.ChannelID(here.ParentID), Forum: true}
	}
	return here.ParentID, chat.Parent{}
}

func (f facts) Hearing(context.Context) chat.Hearing {
	if f.guildID != "" && f.adapter.deaf.Load() {
		return chat.NotPermitted
	}
	return chat.Hears
}
