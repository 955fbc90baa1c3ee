package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

type file struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Size     int    `json:"size"`
	URL      string `json:"url_private"`
	Download string `json:"url_private_download"`
	External bool   `json:"is_external"`
}

// preview is what Slack shows under a message: a link's summary, or another message.
type preview struct {
	Forwarded bool   `json:"is_share"`
	Text      string `json:"text"`
	Files     []file `json:"files"`
	Originals []struct {
		Message struct {
			Blocks []richText `json:"blocks"`
		} `json:"message"`
	} `json:"message_blocks"`
}

func (p preview) typedText() string {
	var blocks []richText
	for _, original := range p.Originals {
		blocks = append(blocks, original.Message.Blocks...)
	}
	return typedText(blocks, p.Text)
}

// content returns what a message holds, followed by what it forwards.
func (a *Adapter) content(m message) chat.Content {
	content := chat.Content{
		Text:        typedText(m.Blocks, m.Text),
		Attachments: a.attachments(m.Files),
		Posting:     chat.Posting{ID: chat.MessageID(m.TS), At: time.UnixMicro(microseconds(cmp.Or(m.Edited.TS, m.TS)))},
	}
	if m.BotID == "" {
		content.Posting.Author = chat.UserID(m.User)
	}
	for _, p := range m.Previews {
		if !p.Forwarded {
			continue
		}
		if content.Text != "" {
			content.Text += "\n"
		}
		content.Text += p.typedText()
		content.Attachments = append(content.Attachments, a.attachments(p.Files)...)
		content.Posting.Author = "" // it may be anyone's work
	}
	content.Text = strings.ReplaceAll(content.Text, "<@"+a.self.UserID+">", "")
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
