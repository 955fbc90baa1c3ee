package discord

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"moobot/internal/chat"
)

func (a *Adapter) hear(ctx context.Context, m message) {
	self := a.self.Load()
	kind := discordgo.MessageType(m.Type)
	if self == nil || m.Author.Bot || m.Author.ID == self.user || m.WebhookID != "" ||
		kind != discordgo.MessageTypeDefault && kind != discordgo.MessageTypeReply {
		return
	}
	// Only a mention in the text counts: a reply to the bot also pings it, but
	// "thanks" is no request. The bot's role is what the picker often offers first.
	mentions := []string{"<@" + self.user + ">", "<@!" + self.user + ">"}
	if server, _ := a.servers.Get(m.GuildID); server.botRole != "" {
		mentions = append(mentions, "<@&"+server.botRole+">")
	}
	typed := m.Content
	for _, mention := range mentions {
		m.Content = strings.ReplaceAll(m.Content, mention, "")
	}
	from := facts{
		guildID: m.GuildID, channelID: m.ChannelID, direct: m.GuildID == "",
		userID: m.Author.ID, name: m.Member.name(m.Author), roles: m.Member.Roles,
	}
	heard := chat.Message{
		ID:        chat.MessageID(m.ID),
		Origin:    a.origin(from, a.unlisted(ctx, from)),
		Content:   a.content(m),
		Addressed: m.GuildID == "" || m.Content != typed,
		ReplyTo:   address{Channel: m.ChannelID, Message: m.ID}.encode(),
	}
	if !m.Edited.IsZero() {
		heard.Version = m.Edited.UnixMicro()
	}
	if m.Referenced != nil {
		heard.Quoted = func(context.Context) (chat.Content, error) { return a.content(*m.Referenced), nil }
	}
	a.handler.Hear(ctx, heard, outbox{a})
}

func (a *Adapter) hearDeletion(ctx context.Context, d deletion) {
	if d.ID != "" {
		d.IDs = append(d.IDs, d.ID)
	}
	// A deletion names no user to check, and can only take a reply away.
	direct := d.GuildID == ""
	origin := a.origin(facts{guildID: d.GuildID, channelID: d.ChannelID, direct: direct}, !direct && !a.allowlist.allowsServer(d.GuildID))
	for _, id := range d.IDs {
		a.handler.Hear(ctx, chat.Message{ID: chat.MessageID(id), Origin: origin, Deleted: true}, outbox{a})
	}
}
