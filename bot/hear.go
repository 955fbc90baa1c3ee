package bot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/metrics"
	"moobot/internal/paste"
	"moobot/internal/store"
)

// Hear takes a new, edited or deleted message, and keeps the reply to it up to
// date. A message that deserves none leaves no trace in the log or the database.
func (b *Bot) Hear(ctx context.Context, m chat.Message, out chat.Outbox) {
	key := store.MessageKey{Space: m.Space, Channel: m.Channel, ID: m.ID}
	if m.Deleted {
		m.Version = math.MaxInt64
	}
	unlock, latest := b.messages.lock(key, m.Version)
	defer unlock()
	if !latest {
		return
	}
	c := &call{Origin: m.Origin, attachments: m.Attachments, quoted: m.Quoted, exposed: !m.Whispers && !m.Direct}
	if !m.Addressed && !m.Deleted {
		c.overheard = b.overhear(ctx, m)
	}
	wanted := m.Addressed || len(c.overheard) > 0
	if !wanted && m.Version == 0 {
		return
	}
	before := b.messages.reply(ctx, key)
	after := store.Reply{Version: m.Version, Digest: contentDigest(m)}
	if m.Version < before.Version || after.Digest == before.Digest || !wanted && before.Digest == "" {
		return
	}
	var reply *chat.Reply
	eventID := fmt.Sprint(m.Channel, "/", m.ID, "/", m.Version)
	if wanted {
		result := b.dispatch(ctx, c, eventID, func(context.Context) error {
			if m.Addressed {
				return b.parseMessage(c, m.Text)
			}
			c.command = b.find("solve")
			return nil
		})
		switch overloaded := result.outcome == metrics.Limited || result.outcome == metrics.Busy; {
		case result.outcome == metrics.Repeated:
			return
		case !overloaded || b.rates.mayRefuseAloud(m.Origin, b.now()):
			reply = &result.reply
		}
	}
	after.Address = replace(ctx, out, m, before.Address, reply, eventID)
	b.messages.save(ctx, key, after)
}

// replace makes reply, which may be nil, the only reply to a message, and
// returns its address. The outbox logs and counts its own failures.
func replace(ctx context.Context, out chat.Outbox, m chat.Message, old chat.Address, reply *chat.Reply, key string) chat.Address {
	// A post that the channel has seen cannot be edited into a private one.
	if old != "" && reply != nil && (!reply.Private || !m.Whispers) {
		edited, err := out.Edit(ctx, old, *reply)
		if err == nil {
			return edited
		} else if !errors.Is(err, chat.ErrGone) {
			return old
		}
	} else if old != "" && out.Delete(ctx, old) != nil && reply == nil {
		return old
	}
	if reply == nil {
		return ""
	}
	posted, _ := out.Send(ctx, m.ReplyTo, *reply, key)
	return posted
}

func contentDigest(m chat.Message) string {
	var content strings.Builder
	fmt.Fprint(&content, m.Deleted, m.Addressed, m.Text)
	for _, file := range m.Attachments {
		fmt.Fprint(&content, "\x00", file.Name, file.Size)
	}
	return store.Digest(content.String())
}

// overhear returns the inputs in a message that was not addressed to the bot,
// if its channel's pastes are answered.
func (b *Bot) overhear(ctx context.Context, m chat.Message) []paste.Input {
	inputs := b.reader.Overhear(paste.Document{Text: m.Text})
	files := slices.DeleteFunc(slices.Clone(m.Attachments), func(file chat.Attachment) bool { return !mayBeInput(file) })
	if len(inputs) == 0 && len(files) == 0 || !b.answersPastes(ctx, m.Origin) {
		return nil
	}
	if len(files) > 0 && b.gate.enter(ctx) {
		defer b.gate.leave()
		docs, _ := b.documents(ctx, chat.Content{Attachments: files}) // nobody asked, so nobody is told
		inputs = append(inputs, b.reader.Overhear(docs...)...)
	}
	return inputs
}

func (b *Bot) answersPastes(ctx context.Context, in chat.Origin) bool {
	space, _ := b.store.Space(ctx, in.Space) // without the database, pastes are answered everywhere
	if len(space.Pastes.Except) == 0 {
		return !space.Pastes.Ignore
	}
	return space.Pastes.Answers(in.Facts.Home(ctx))
}
