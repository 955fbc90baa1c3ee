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
	if m.Version == 0 && !m.Addressed && !b.mayHoldInput(m) {
		return
	}
	before, after := b.messages.reply(ctx, key), store.Reply{User: m.User, Version: m.Version, Digest: contentDigest(m)}
	if m.Version < before.Version || after.Digest == before.Digest {
		return
	}
	eventID := versionID(m, m.Version)
	reply, settled := b.replyTo(ctx, m, eventID)
	switch {
	case !settled && reply != nil:
		_, _ = out.Send(ctx, m.ReplyTo, *reply, eventID) // the outbox logs and counts its failures
	case settled && (reply != nil || before.Digest != "" || b.isBeingAnswered(ctx, m)):
		if before.Address != "" {
			_ = b.store.Withdraw(ctx, before.Address) // at worst a verdict on the old code shows for a moment
		}
		after.Address = replace(ctx, out, m, before.Address, reply, eventID)
		lost := b.messages.save(ctx, key, after)
		if reply != nil {
			reply.Delivered(ctx, after.Address)
		}
		if lost != "" && lost != before.Address { // another process has answered another version meanwhile
			_ = b.store.Withdraw(ctx, lost)
			_ = out.Delete(ctx, lost)
		}
	}
}

func versionID(m chat.Message, version int64) string {
	return fmt.Sprint(m.Channel, "/", m.ID, "/", version)
}

// isBeingAnswered reports whether another process has taken a message as it was first
// sent. Its reply is not on record yet, and must find that it is outdated.
func (b *Bot) isBeingAnswered(ctx context.Context, m chat.Message) bool {
	if !b.store.IsShared() {
		return false
	}
	taken, _ := b.store.IsClaimed(ctx, eventKey(m.Space, versionID(m, 0))) // at worst the reply stays
	return taken
}

// replyTo returns the reply that a message deserves, or nil. If it could not look
// at the message just now it is not settled, and any earlier reply should stay.
func (b *Bot) replyTo(ctx context.Context, m chat.Message, eventID string) (reply *chat.Reply, settled bool) {
	if m.Deleted {
		return nil, true
	}
	c := &call{Origin: m.Origin, attachments: m.Attachments, posting: m.Posting, quoted: m.Quoted, exposed: !m.Whispers && !m.Direct}
	judged := !m.Addressed && m.Version > 0 && b.wasJudged(ctx, c, m)
	if !m.Addressed && !judged {
		if c.overheard, settled = b.overhear(ctx, m); len(c.overheard) == 0 {
			return nil, settled
		}
	}
	result := b.dispatch(ctx, c, eventID, func(ctx context.Context) error {
		if m.Addressed {
			return b.parseMessage(ctx, c, m.Text)
		}
		if !judged {
			c.command = b.find("solve")
		}
		return nil
	})
	overloaded := result.outcome == metrics.Limited || result.outcome == metrics.Busy
	if result.outcome == metrics.Repeated || overloaded && !b.rates.mayRefuseAloud(m.Origin, b.now()) {
		return nil, false
	}
	return &result.reply, !overloaded
}

// wasJudged reports whether an edited message holds a program that someone has had
// judged, and if so makes the call judge it again.
func (b *Bot) wasJudged(ctx context.Context, c *call, m chat.Message) bool {
	if b.earlierProblem(ctx, c, m.ID) == "" {
		return false
	}
	c.command = b.find("submit")
	c.set("code", m.Text)
	if b.holdsProgram(ctx, c) {
		return true
	}
	c.args = nil
	return false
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

// mayHoldInput spares ordinary chatter a trip to the database.
func (b *Bot) mayHoldInput(m chat.Message) bool {
	return slices.ContainsFunc(m.Attachments, mayBeInput) || len(b.reader.Overhear(paste.Document{Text: m.Text})) > 0
}

// overhear returns the inputs in a message that was not addressed to the bot,
// if its channel's pastes are answered, and whether all of it could be read.
func (b *Bot) overhear(ctx context.Context, m chat.Message) (inputs []paste.Input, whole bool) {
	inputs = b.reader.Overhear(paste.Document{Text: m.Text})
	files := slices.DeleteFunc(slices.Clone(m.Attachments), func(file chat.Attachment) bool { return !mayBeInput(file) })
	switch {
	case len(inputs) == 0 && len(files) == 0, !b.answersPastes(ctx, m.Origin):
		return nil, true
	case len(files) == 0:
		return inputs, true
	case !b.rates.mayDownload(m.Origin, b.now()) || !b.gate.enter(ctx):
		return inputs, false
	}
	defer b.gate.leave()
	docs, err := b.documents(ctx, chat.Content{Attachments: files}) // nobody asked, so nobody is told
	return append(inputs, b.reader.Overhear(docs...)...), err == nil
}

func (b *Bot) answersPastes(ctx context.Context, in chat.Origin) bool {
	space, _ := b.store.Space(ctx, in.Space) // without the database, pastes are answered everywhere
	if len(space.Pastes.Except) == 0 {
		return !space.Pastes.Ignore
	}
	return space.Pastes.Answers(in.Facts.Home(ctx))
}
