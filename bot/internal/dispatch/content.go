package dispatch

import (
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/bot/internal/attachment"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/solver"
)

// HasQuoted reports whether the call is about another message.
func (c Call) HasQuoted() bool { return c.quoted != nil }

// HasMaterial reports whether a file or another message may hold the input.
func (c Call) HasMaterial() bool { return len(c.Attachments) > 0 || c.HasQuoted() }

// Content returns the call's own text and files.
func (c Call) Content() chat.Content {
	return chat.Content{Text: c.Text(), Attachments: c.Attachments, Posting: c.Posting}
}

// Quoted fetches the message that the call is about, once.
func (c Call) Quoted(ctx context.Context) (chat.Content, error) {
	quoted, err := c.quoted(ctx)
	if err != nil {
		c.d.log.WarnContext(ctx, "a quoted message could not be read", "space", c.Space, "error", err)
	}
	quoted.Attachments = readOnce(quoted.Attachments)
	c.quoted = func(context.Context) (chat.Content, error) { return quoted, nil }
	if quoted.Text == "" && len(quoted.Attachments) == 0 {
		return quoted, Refuse(append([]solver.Text{solver.Say("error.quoted")}, HearingAdvice(ctx, c.Origin)...)...)
	}
	return quoted, c.makeRoomFor(ctx, len(quoted.Text))
}

// HearingAdvice says what to switch on, if the bot cannot read a channel.
func HearingAdvice(ctx context.Context, in chat.Origin) []solver.Text {
	switch in.Facts.Hearing(ctx) {
	case chat.NotPermitted:
		return []solver.Text{solver.Say("hearing.not_permitted")}
	case chat.NotInvited:
		return []solver.Text{solver.Say("hearing.not_invited")}
	default:
		return nil
	}
}

// Documents returns a message's text and then its text files.
func (c Call) Documents(ctx context.Context, content chat.Content) ([]paste.Document, error) {
	room := maxInput - len(content.Text)
	files := attachment.InPairs(attachment.Texts(content.Attachments))
	switch {
	case room < 0:
		return nil, errInputTooLong
	case len(files) > MaxFiles:
		return nil, Refuse(solver.Say("error.files").Num("found", len(files)).Num("limit", MaxFiles))
	case len(files) == 0 && len(content.Attachments) > 0 && strings.TrimSpace(content.Text) == "":
		return nil, NotText(content.Attachments[0])
	}
	docs := []paste.Document{{Text: content.Text}}
	for _, file := range files {
		data, err := c.Download(ctx, file, room)
		if errors.Is(err, chat.ErrTooLarge) {
			return nil, errInputTooLong
		}
		if err != nil {
			return nil, err
		}
		room -= len(data)
		docs = append(docs, paste.Document{Text: string(data), File: true, Output: attachment.IsOutput(file)})
	}
	return docs, nil
}

// NotText refuses a file that holds no text.
func NotText(file chat.Attachment) error {
	return Refuse(solver.Say("error.not_text").With("name", solver.Clip(file.Name, 60)))
}

// Download fails with a refusal, or with [chat.ErrTooLarge].
func (c Call) Download(ctx context.Context, file chat.Attachment, limit int) ([]byte, error) {
	if file.Size > limit {
		return nil, chat.ErrTooLarge
	}
	if err := c.makeRoomFor(ctx, file.Size); err != nil {
		return nil, err
	}
	data, err := file.Read(ctx, limit)
	if err != nil && !errors.Is(err, chat.ErrTooLarge) {
		c.d.log.WarnContext(ctx, "a file could not be downloaded", "error", err)
		return nil, Refuse(solver.Say("error.download").With("name", solver.Clip(file.Name, 60)))
	}
	return data, err
}

// readOnce returns files that are downloaded once, however often they are read.
func readOnce(files []chat.Attachment) []chat.Attachment {
	files = slices.Clone(files)
	for i, file := range files {
		var kept []byte
		var failure error
		files[i].Read = func(ctx context.Context, limit int) ([]byte, error) {
			// What was too large for one limit may fit another.
			if kept == nil && (failure == nil || errors.Is(failure, chat.ErrTooLarge)) {
				kept, failure = file.Read(ctx, limit)
			}
			if failure != nil {
				return nil, failure
			}
			if len(kept) > limit {
				return nil, chat.ErrTooLarge
			}
			return kept, nil
		}
	}
	return files
}
