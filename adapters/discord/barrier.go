package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
)

func (f facts) Barrier(ctx context.Context) chat.Barrier {
	switch {
	case f.direct:
		return chat.Barrier{}
	case f.guildID == "", f.userInstall:
		return chat.Barrier{NotJoined: true}
	}
	barrier, err := f.serverBarrier(ctx)
	if err != nil {
		f.adapter.transport.Log.Warn("the bot's permissions could not be checked", "error", err)
	}
	return barrier
}

func (f facts) serverBarrier(ctx context.Context) (chat.Barrier, error) {
	homeID, _ := f.locate(ctx)
	// An app can be in a server without its bot, and an interaction tells only of its own channel.
	if f.access != nil && homeID == f.channelID && f.adapter.servers.Contains(f.guildID) {
		return f.adapter.barrier(ctx, *f.access)
	}
	server, err := get[guild](ctx, f.adapter.rest, "guilds/"+f.guildID)
	if isOutOfReach(err) {
		return chat.Barrier{NotJoined: true}, nil
	} else if err != nil {
		return chat.Barrier{}, fmt.Errorf("looking up the server: %w", err)
	}
	found, err := f.adapter.fetchAccess(ctx, server, homeID)
	if errorCode(err) == codeNoAccess {
		return chat.Barrier{Lacks: permissionNames(discordgo.PermissionViewChannel)}, nil
	} else if err != nil {
		return chat.Barrier{}, err
	}
	return f.adapter.barrier(ctx, found)
}

// access is what the bot may do in a channel.
type access struct {
	channel     channel
	permissions int64
}

// fetchAccess keeps nothing, since an admin who has been told what is missing will mend it and ask again.
func (a *Adapter) fetchAccess(ctx context.Context, server guild, channelID string) (access, error) {
	place, err := a.fetchChannel(ctx, channelID)
	if err != nil {
		return access{}, err
	}
	overwrites := place.Overwrites
	if place.isThread() {
		parent, err := a.fetchChannel(ctx, place.ParentID)
		if err != nil {
			return access{}, err
		}
		overwrites = parent.Overwrites
	}
	self, err := get[member](ctx, a.rest, "guilds/"+server.ID+"/members/"+a.self.Load().user)
	if err != nil {
		return access{}, fmt.Errorf("looking up the bot's roles: %w", err)
	}
	return access{place, server.permissions(self, overwrites)}, nil
}

func (a *Adapter) barrier(ctx context.Context, in access) (chat.Barrier, error) {
	if in.permissions&discordgo.PermissionAdministrator != 0 {
		return chat.Barrier{}, nil
	}
	needed := discordgo.PermissionViewChannel | in.channel.sendPermission()
	if in.channel.Thread.Locked {
		needed |= discordgo.PermissionManageThreads
	}
	barrier := chat.Barrier{Lacks: permissionNames(needed &^ in.permissions)}
	if barrier.Lacks != nil || !in.channel.isPrivateThread() || in.permissions&discordgo.PermissionManageThreads != 0 {
		return barrier, nil
	}
	_, err := a.rest.call(ctx, http.MethodGet, "channels/"+in.channel.ID+"/thread-members/"+a.self.Load().user, "", nil)
	if err != nil && !isOutOfReach(err) {
		return chat.Barrier{}, fmt.Errorf("looking for the bot in a thread: %w", err)
	}
	return chat.Barrier{NotInvited: err != nil}, nil
}
