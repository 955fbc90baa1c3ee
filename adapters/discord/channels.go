package discord

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

type channel struct {
	ID string `json:"id"`
	channelKind
	Overwrites []overwrite `json:"permission_overwrites"`
	Thread     struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
	Tags []struct {
		ID        string `json:"id"`
		Moderated bool   `json:"moderated"`
	} `json:"available_tags"`
}

// channelKind is the part of a channel that can be kept: a thread never moves,
// and no channel turns into a thread or a forum.
type channelKind struct {
	Type    discordgo.ChannelType `json:"type"`
	GuildID string                `json:"guild_id"`
	// ParentID is a thread's channel, and any other channel's category.
	ParentID string `json:"parent_id"`
}

func (k channelKind) isThread() bool { return (&discordgo.Channel{Type: k.Type}).IsThread() }

func (k channelKind) isPrivateThread() bool { return k.Type == discordgo.ChannelTypeGuildPrivateThread }

func (k channelKind) isForum() bool {
	return k.Type == discordgo.ChannelTypeGuildForum || k.Type == discordgo.ChannelTypeGuildMedia
}

func (a *Adapter) learnChannel(c channel) { a.channels.Add(c.ID, c.channelKind) }

func (a *Adapter) fetchChannel(ctx context.Context, id string) (channel, error) {
	found, err := get[channel](ctx, a.rest, "channels/"+id)
	if err != nil {
		return channel{}, fmt.Errorf("looking up channel %s: %w", id, err)
	}
	a.learnChannel(found)
	return found, nil
}

// kindOf takes a channel that cannot be looked up for an ordinary one, as most are.
func (a *Adapter) kindOf(ctx context.Context, id string) channelKind {
	if kind, known := a.channels.Get(id); known {
		return kind
	}
	found, _ := a.fetchChannel(ctx, id)
	return found.channelKind
}
