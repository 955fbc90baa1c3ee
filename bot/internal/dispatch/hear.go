package dispatch

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/metrics"
	"moobot/internal/store"
)

// Hear takes a new, edited or deleted message, and keeps the reply to it up to
// date. A message that deserves none leaves no trace in the log or the database.
func (d *Dispatcher) Hear(ctx context.Context, m chat.Message, out chat.Outbox) {
	if m.Unlisted {
		d.refuseUnlisted(ctx, m, out)
		return
	}
	key := store.MessageKey{Space: m.Space, Channel: m.Channel, ID: m.ID}
	if m.Deleted {
		m.Version = math.MaxInt64
	}
	unlock, latest := d.messages.lock(key, m.Version)
	defer unlock()
	if !latest || m.Version == 0 && !m.Addressed && !d.mayHoldInput(ctx, m) {
		return
	}
	before := d.messages.reply(ctx, key)
	after := store.Reply{User: m.User, Version: m.Version, Digest: contentDigest(m)}
	if m.Version < before.Version || after.Digest == before.Digest {
		return
	}
	eventID := versionID(m, m.Version)
	reply, settled := d.replyTo(ctx, m, eventID)
	if !settled {
		if reply != nil {
			_, _ = out.Send(ctx, m.ReplyTo, *reply, eventID) // the outbox logs and counts its failures
		}
		return
	}
	if reply == nil && before.Digest == "" && !d.isBeingAnswered(ctx, m) {
		return
	}
	d.withdraw(ctx, before.Address)
	after.Address = replace(ctx, out, m, before.Address, reply, eventID)
	lost := d.messages.save(ctx, key, after)
	if reply != nil {
		reply.Delivered(ctx, after.Address)
	}
	if lost != "" && lost != before.Address { // another process has answered another version meanwhile
		d.withdraw(ctx, lost)
		_ = out.Delete(ctx, lost) // the outbox logs and counts its failures
	}
}

// refuseUnlisted answers only those who address the bot, and them once a minute.
func (d *Dispatcher) refuseUnlisted(ctx context.Context, m chat.Message, out chat.Outbox) {
	if !m.Addressed || m.Version > 0 || !d.rates.mayRefuseAloud(m.Origin, d.now()) {
		return
	}
	eventID := versionID(m, 0)
	if reply, _ := d.replyTo(ctx, m, eventID); reply != nil {
		_, _ = out.Send(ctx, m.ReplyTo, *reply, eventID) // the outbox logs and counts its failures
	}
}

// withdraw keeps any job from showing its result in a reply.
func (d *Dispatcher) withdraw(ctx context.Context, at chat.Address) {
	if at == "" {
		return
	}
	if err := d.store.Withdraw(ctx, at); err != nil {
		d.log.WarnContext(ctx, "a reply may still get an outdated verdict", "error", err)
	}
}

// Adopt makes a reply follow the edits of a message that it is about, unless another reply does.
func (c Call) Adopt(ctx context.Context, message store.MessageKey, reply store.Reply) {
	c.d.messages.adopt(ctx, message, reply)
}

func versionID(m chat.Message, version int64) string {
	return fmt.Sprint(m.Channel, "/", m.ID, "/", version)
}

// isBeingAnswered reports whether another process has taken a message as it was first
// sent. Its reply is not on record yet, and must find that it is outdated.
func (d *Dispatcher) isBeingAnswered(ctx context.Context, m chat.Message) bool {
	if !d.store.IsShared() {
		return false
	}
	taken, _ := d.store.IsClaimed(ctx, eventKey(m.Space, versionID(m, 0))) // the store logs its failures, and at worst the reply stays
	return taken
}

// replyTo returns the reply that a message deserves, or nil. If it could not look
// at the message just now it is not settled, and any earlier reply should stay.
func (d *Dispatcher) replyTo(ctx context.Context, m chat.Message, eventID string) (reply *chat.Reply, settled bool) {
	if m.Deleted {
		return nil, true
	}
	c := d.newCall(m.Origin, m.Content)
	c.quoted = m.Quoted
	c.NoPrivateReply = !m.Whispers && !m.Direct
	resolve, settled := d.resolverFor(ctx, c, m)
	if resolve == nil {
		return nil, settled
	}
	answer, outcome := d.dispatch(ctx, c, eventID, resolve)
	overloaded := outcome == metrics.Limited || outcome == metrics.Busy
	if outcome == metrics.Repeated || overloaded && !d.rates.mayRefuseAloud(m.Origin, d.now()) {
		return nil, false
	}
	return &answer, !overloaded
}

// resolverFor returns how a message becomes a call, or nil if it is none.
func (d *Dispatcher) resolverFor(ctx context.Context, c Call, m chat.Message) (resolve resolver, settled bool) {
	if m.Addressed {
		return func(ctx context.Context, c Call) (Call, error) { return c.fromMessage(ctx, m.Text, false) }, true
	}
	if target, claimed := d.claimEdit(ctx, c, m); claimed {
		return func(_ context.Context, c Call) (Call, error) { return c.routedTo(target), nil }, true
	}
	found := d.detectPastes(ctx, c, m)
	if found.isEmpty() {
		return nil, !found.partial
	}
	return func(_ context.Context, c Call) (Call, error) {
		c.Pasted = found.inputs
		return c.routedTo(Target{route: d.pasteCommand.declared.Handler.route}), found.tooMany
	}, true
}

func (d *Dispatcher) claimEdit(ctx context.Context, c Call, m chat.Message) (Target, bool) {
	if m.Version == 0 {
		return Target{}, false
	}
	for _, command := range d.table {
		if onEdit := command.declared.OnEdit; onEdit != nil {
			if target, claimed := onEdit(ctx, c, m); claimed {
				return target, true
			}
		}
	}
	return Target{}, false
}

// replace makes reply, which may be nil, the only reply to a message, and
// returns its address. The outbox logs and counts its own failures.
func replace(ctx context.Context, out chat.Outbox, m chat.Message, old chat.Address, reply *chat.Reply, key string) chat.Address {
	if reply == nil {
		if old != "" && out.Delete(ctx, old) != nil {
			return old
		}
		return ""
	}
	switch {
	case old == "":
	case reply.Private && m.Whispers:
		// A post that the channel has seen cannot be edited into a private one.
		_ = out.Delete(ctx, old)
	default:
		edited, err := out.Edit(ctx, old, *reply)
		if err == nil {
			return edited
		}
		if !errors.Is(err, chat.ErrGone) {
			return old
		}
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
