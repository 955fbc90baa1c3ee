package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"moobot/internal/chat"
)

// These are the parts of Discord's payloads that the adapter reads.

type user struct {
	ID    string `json:"id"`
	Name  string `json:"username"`
	Shown string `json:"global_name"`
	Bot   bool   `json:"bot"`
}

type member struct {
	User  user     `json:"user"`
	Nick  string   `json:"nick"`
	Roles []string `json:"roles"`
	// Permissions comes only with an interaction.
	Permissions int64 `json:"permissions,string"`
}

func (m member) name(u user) string { return cmp.Or(m.Nick, u.Shown, u.Name) }

type attachment struct {
	Filename string `json:"filename"`
	Size     int    `json:"size"`
	URL      string `json:"url"`
}

type message struct {
	ID          string       `json:"id"`
	Type        int          `json:"type"`
	ChannelID   string       `json:"channel_id"`
	GuildID     string       `json:"guild_id"`
	Author      user         `json:"author"`
	Member      member       `json:"member"`
	WebhookID   string       `json:"webhook_id"`
	Content     string       `json:"content"`
	Attachments []attachment `json:"attachments"`
	Flags       int          `json:"flags"`
	Sent        time.Time    `json:"timestamp"`
	Edited      time.Time    `json:"edited_timestamp"`
	Referenced  *message     `json:"referenced_message"`
	Snapshots   []struct {
		Message message `json:"message"`
	} `json:"message_snapshots"`
}

type guild struct {
	ID      string `json:"id"`
	OwnerID string `json:"owner_id"`
	Roles   []role `json:"roles"`
	// Channels come only from the gateway.
	Channels []channel `json:"channels"`
}

type role struct {
	ID          string `json:"id"`
	Permissions int64  `json:"permissions,string"`
	Tags        struct {
		BotID string `json:"bot_id"`
	} `json:"tags"`
}

type ready struct {
	SessionID   string `json:"session_id"`
	ResumeURL   string `json:"resume_gateway_url"`
	User        user   `json:"user"`
	Application struct {
		ID string `json:"id"`
	} `json:"application"`
}

type deletion struct {
	ID        string   `json:"id"`
	IDs       []string `json:"ids"`
	ChannelID string   `json:"channel_id"`
	GuildID   string   `json:"guild_id"`
}

// receive runs in the gateway's read loop, so it must not wait for anything.
func (a *Adapter) receive(ctx context.Context, kind string, data json.RawMessage) {
	later := func(work func(context.Context)) { a.transport.Go(ctx, work) }
	switch kind {
	case "READY":
		decode(a, data, func(r ready) {
			if first := a.self.Swap(&identity{user: r.User.ID, application: r.Application.ID}) == nil; first {
				later(func(context.Context) { a.register(ctx) })
			}
		})
	case "GUILD_CREATE":
		decode(a, data, a.learnServer)
	case "GUILD_DELETE":
		decode(a, data, func(g guild) { a.servers.Remove(g.ID) })
	case "CHANNEL_CREATE", "THREAD_CREATE":
		decode(a, data, a.learnChannel)
	case "INTERACTION_CREATE":
		later(func(ctx context.Context) { decode(a, data, func(i interaction) { a.answer(ctx, &i) }) })
	case "MESSAGE_CREATE", "MESSAGE_UPDATE":
		later(func(ctx context.Context) {
			decode(a, data, func(m message) {
				// An update without an edit time is a link preview or a pin.
				if kind == "MESSAGE_CREATE" || !m.Edited.IsZero() {
					a.hear(ctx, m)
				}
			})
		})
	case "MESSAGE_DELETE", "MESSAGE_DELETE_BULK":
		later(func(ctx context.Context) { decode(a, data, func(d deletion) { a.hearDeletion(ctx, d) }) })
	}
}

func decode[Event any](a *Adapter, data json.RawMessage, use func(Event)) {
	var event Event
	if err := json.Unmarshal(data, &event); err != nil {
		a.transport.Log.Warn("an event could not be read", "error", err)
		return
	}
	use(event)
}

func (a *Adapter) learnServer(g guild) {
	for _, c := range g.Channels {
		a.learnChannel(c)
	}
	var joined joinedServer
	for _, role := range g.Roles {
		if self := a.self.Load(); self != nil && role.Tags.BotID == self.user {
			joined.botRole = role.ID
		}
	}
	a.servers.Add(g.ID, joined)
}

// space is a server, or for a direct message that conversation.
func space(guildID, channelID string) chat.SpaceID {
	if guildID == "" {
		return chat.PersonalSpace(Platform, chat.ChannelID(channelID))
	}
	return chat.SpaceID(Platform + ":" + guildID)
}

// content gathers what a message says, with what it forwards.
func (a *Adapter) content(m message) chat.Content {
	content := chat.Content{Text: m.Content, Posting: chat.Posting{ID: chat.MessageID(m.ID), At: cmp.Or(m.Edited, m.Sent)}}
	// What is forwarded may be anyone's work.
	if !m.Author.Bot && m.WebhookID == "" && len(m.Snapshots) == 0 {
		content.Posting.Author = chat.UserID(m.Author.ID)
	}
	for _, file := range m.Attachments {
		content.Attachments = append(content.Attachments, a.attachment(file))
	}
	for _, snapshot := range m.Snapshots {
		forwarded := a.content(snapshot.Message)
		if content.Text != "" {
			content.Text += "\n"
		}
		content.Text += forwarded.Text
		content.Attachments = append(content.Attachments, forwarded.Attachments...)
	}
	return content
}

func (a *Adapter) attachment(file attachment) chat.Attachment {
	return chat.Attachment{Name: file.Filename, Size: file.Size, Read: func(ctx context.Context, limit int) ([]byte, error) {
		return a.files.Get(ctx, file.URL, limit)
	}}
}
