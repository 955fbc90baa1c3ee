package slack

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

type eventCallback struct {
	ID    string `json:"event_id"`
	Event struct {
		message
		Type        string `json:"type"`
		Channel     string `json:"channel"`
		ChannelType string `json:"channel_type"`
		// Tab is the one of the app's tabs that was opened.
		Tab string `json:"tab"`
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
	Previews []preview  `json:"attachments"`
	TS       string     `json:"ts"`
	ThreadTS string     `json:"thread_ts"`
	Edited   struct {
		TS string `json:"ts"`
	} `json:"edited"`
}

func (a *Adapter) handleEvent(ctx context.Context, callback eventCallback) {
	switch event := callback.Event; {
	case event.Type == "app_uninstalled", event.Type == "tokens_revoked" && len(event.Tokens.Bot) > 0:
		a.stop(transport.Finding{Code: transport.SlackBotToken, Detail: event.Type})
	case event.Type == "app_home_opened" && event.Tab == "home":
		a.openHome(ctx, callback.ID, address{Channel: event.Channel, User: event.User, Direct: true})
	case event.Type == "message", event.Type == "app_mention":
		a.hear(ctx, callback)
	}
}

// hear reads message and app_mention events alike. A mention fires both, and the
// bot sees one message twice.
func (a *Adapter) hear(ctx context.Context, callback eventCallback) {
	event := callback.Event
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
	if !place.Direct && !place.InThread && a.commands().startsWithSlash(m.Text) {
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
