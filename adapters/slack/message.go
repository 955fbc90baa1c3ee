package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

type eventCallback struct {
	Event struct {
		message
		Type        string `json:"type"`
		Channel     string `json:"channel"`
		ChannelType string `json:"channel_type"`
		// Changed and Previous come with an edit, and DeletedTS with a deletion.
		Changed   message `json:"message"`
		Previous  message `json:"previous_message"`
		DeletedTS string  `json:"deleted_ts"`
		Tokens    struct {
			Bot []string `json:"bot"`
		} `json:"tokens"`
	} `json:"event"`
}

type message struct {
	Subtype  string     `json:"subtype"`
	User     string     `json:"user"`
	BotID    string     `json:"bot_id"`
	Text     string     `json:"text"`
	Blocks   []richText `json:"blocks"`
	Files    []file     `json:"files"`
	TS       string     `json:"ts"`
	ThreadTS string     `json:"thread_ts"`
	Edited   struct {
		TS string `json:"ts"`
	} `json:"edited"`
}

type file struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Size     int    `json:"size"`
	URL      string `json:"url_private"`
	Download string `json:"url_private_download"`
	External bool   `json:"is_external"`
}

// hear reads message and app_mention events alike. A mention fires both, and the
// bot sees one message twice.
func (a *Adapter) hear(ctx context.Context, callback eventCallback) {
	event := callback.Event
	if event.Type == "app_uninstalled" || event.Type == "tokens_revoked" && len(event.Tokens.Bot) > 0 {
		a.stop(transport.Finding{Code: transport.SlackBotToken, Detail: event.Type})
		return
	}
	if event.Type != "message" && event.Type != "app_mention" {
		return
	}
	m := event.message
	place := address{Channel: event.Channel, Direct: event.ChannelType == "im" || event.ChannelType == "" && strings.HasPrefix(event.Channel, "D")}
	if m.Subtype == "message_changed" {
		m = event.Changed
	}
	// A deleted message that has a thread stays as a tombstone.
	if event.Subtype == "message_deleted" || m.Subtype == "tombstone" {
		deleted := chat.Message{ID: chat.MessageID(cmp.Or(event.DeletedTS, m.TS)), Origin: a.origin(place), Deleted: true}
		a.handler.Hear(ctx, deleted, outbox{a})
		return
	}
	// Slack also reports a change when a link unfurls or a thread gets a reply.
	unedited := event.Subtype == "message_changed" && (m.Edited.TS == "" || m.Text == event.Previous.Text && len(m.Files) == len(event.Previous.Files))
	if unedited || m.BotID != "" || m.User == "" || m.User == a.self.UserID ||
		!slices.Contains([]string{"", "file_share", "thread_broadcast"}, m.Subtype) {
		return
	}
	place.User, place.Thread, place.InThread = m.User, cmp.Or(m.ThreadTS, m.TS), m.ThreadTS != "" && m.ThreadTS != m.TS
	if place.Direct && !place.InThread {
		place.Thread = ""
	}
	// This is the copy that Slack shows of a command. It is known by its text, since
	// another process may have had the command. No copy is made in a conversation or a thread.
	if !place.Direct && !place.InThread && a.renderer.commands.startsWithSlash(m.Text) {
		return
	}
	mention := "<@" + a.self.UserID
	heard := chat.Message{
		ID:        chat.MessageID(m.TS),
		Origin:    a.origin(place),
		Content:   a.content(m),
		Version:   microseconds(m.Edited.TS),
		Addressed: place.Direct || strings.Contains(m.Text, mention+">") || strings.Contains(m.Text, mention+"|"),
		ReplyTo:   place.encode(),
		Whispers:  true,
	}
	if place.InThread {
		heard.Quoted = func(ctx context.Context) (chat.Content, error) { return a.threadStart(ctx, place) }
	}
	a.handler.Hear(ctx, heard, outbox{a})
}

func microseconds(ts string) int64 {
	seconds, fraction, _ := strings.Cut(ts, ".")
	n, _ := strconv.ParseInt(seconds+(fraction + "000000")[:6], 10, 64) // an absent time is version 0
	return n
}

func (a *Adapter) content(m message) chat.Content {
	content := chat.Content{
		Text:        strings.ReplaceAll(typedText(m.Blocks, m.Text), "<@"+a.self.UserID+">", ""),
		Attachments: a.attachments(m.Files),
		Posting:     chat.Posting{ID: chat.MessageID(m.TS), At: time.UnixMicro(microseconds(cmp.Or(m.Edited.TS, m.TS)))},
	}
	if m.BotID == "" {
		content.Posting.Author = chat.UserID(m.User)
	}
	return content
}

func (a *Adapter) attachments(files []file) (attachments []chat.Attachment) {
	for _, f := range files {
		attachments = append(attachments, chat.Attachment{
			Name: f.Name, Size: f.Size,
			Read: func(ctx context.Context, limit int) ([]byte, error) { return a.download(ctx, f, limit) },
		})
	}
	return attachments
}

func (a *Adapter) download(ctx context.Context, f file, limit int) ([]byte, error) {
	if f.Download == "" && f.URL == "" {
		info, _, _, err := a.api.GetFileInfoContext(transport.Repeatable(ctx), f.ID, 0, 0)
		if err != nil {
			return nil, transport.Scrub(a.watch(err))
		}
		f.Download, f.URL, f.External = info.URLPrivateDownload, info.URLPrivate, info.IsExternal
	}
	if f.External {
		return nil, errors.New("the file is kept outside Slack")
	}
	return a.files.Get(ctx, cmp.Or(f.Download, f.URL), limit)
}

// threadStart fetches the message that a thread hangs from.
func (a *Adapter) threadStart(ctx context.Context, in address) (chat.Content, error) {
	thread, _, _, err := a.api.GetConversationRepliesContext(transport.Repeatable(ctx),
		&slack.GetConversationRepliesParameters{ChannelID: in.Channel, Timestamp: in.Thread, Limit: 1})
	if err != nil || len(thread) == 0 {
		return chat.Content{}, transport.Scrub(a.watch(err))
	}
	// Going through JSON lets one reader serve events and this call.
	encoded, err := json.Marshal(thread[0])
	if err != nil {
		return chat.Content{}, err
	}
	var content chat.Content
	err = decode(ctx, encoded, func(_ context.Context, m message) { content = a.content(m) })
	return content, err
}
