package discord

import (
	"context"
	"slices"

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
}

func (a *Adapter) origin(f facts) chat.Origin {
	f.adapter = a
	return chat.Origin{
		Space:   space(f.guildID, f.channelID),
		Channel: chat.ChannelID(f.channelID),
		User:    chat.UserID(f.userID),
		Direct:  f.guildID == "",
		Facts:   f,
	}
}

func (f facts) Locale(context.Context) string {
	locale, _ := f.adapter.locales.Get(f.userID)
	return locale
}

func (f facts) Name(ctx context.Context, user chat.UserID) string {
	if string(user) == f.userID {
		return f.name
	} else if f.guildID == "" || notInID.MatchString(string(user)) {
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
		return true, nil
	case f.permissions != nil:
		return *f.permissions&manages != 0, nil
	}
	server, err := get[guild](ctx, f.adapter.rest, "guilds/"+f.guildID)
	if err != nil {
		return false, err
	}
	for _, role := range server.Roles {
		// The role that everyone has bears the server's id.
		if role.Permissions&manages != 0 && (role.ID == f.guildID || slices.Contains(f.roles, role.ID)) {
			return true, nil
		}
	}
	return server.OwnerID == f.userID, nil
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
	case f.adapter.kindOf(ctx, here.ParentID).isForum():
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

func (facts) Barrier(context.Context) chat.Barrier { return chat.Barrier{} }
