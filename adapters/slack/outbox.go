package slack

import (
	"context"
	"errors"
	"fmt"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// outbox's errors each hold a [transport.Finding].
type outbox struct{ *Adapter }

// Courier returns the way to post without being asked. It works without Run.
func (a *Adapter) Courier() chat.Courier { return outbox{a} }

func (outbox) Platform() string { return Platform }

func (outbox) Channel(id chat.ChannelID) chat.Address { return address{Channel: string(id)}.encode() }
func (outbox) Direct(id chat.UserID) chat.Address {
	return address{User: string(id), Direct: true}.encode()
}

// Send has no use for the key: Slack cannot tell a repeat, so a post that may
// have gone through is never sent again.
func (o outbox) Send(ctx context.Context, to chat.Address, reply chat.Reply, _ string) (_ chat.Address, err error) {
	place := decodeAddress(to).address
	if place.Channel == "" {
		if place.Channel, err = o.openDirect(ctx, place.User); err != nil {
			return "", diagnose(o.transport.Lost("a direct message", err))
		}
	}
	at, err := o.deliver(ctx, place, reply, func(ctx context.Context, body outgoing) (string, error) {
		ts, err := o.post(ctx, place, reply.Private, body)
		return ts, markUnsure(err)
	})
	return at, diagnose(err)
}

func (o outbox) Edit(ctx context.Context, at chat.Address, reply chat.Reply) (chat.Address, error) {
	posted := decodeAddress(at)
	if posted.TS == "" {
		return at, diagnose(o.respondAgain(ctx, posted, reply))
	}
	if reply.Addition != nil && hasUploads(reply, posted.address) {
		_, err := o.Send(ctx, at, reply.OnlyAddition(), "")
		return at, err
	}
	_ = o.deleteFiles(ctx, posted.address) // an old file that stays is no reason to keep the old text
	updated := false
	at, err := o.deliver(ctx, posted.address, reply, func(ctx context.Context, body outgoing) (string, error) {
		if updated { // a word about the files follows the edit
			return o.post(ctx, posted.address, false, body)
		}
		_, _, _, err := o.api.UpdateMessageContext(transport.Repeatable(ctx), posted.Channel, posted.TS, body.options()...)
		updated = err == nil
		if isFinal(err) {
			return "", fmt.Errorf("%w: %w", chat.ErrGone, err)
		}
		return posted.TS, o.watch(err)
	})
	return at, diagnose(err)
}

// respondAgain edits what went to a response URL. Where that cannot be replaced,
// progress is left out and the last reply follows the first.
func (o outbox) respondAgain(ctx context.Context, to asker, reply chat.Reply) error {
	reply.Replace = reply.Addition == nil || !hasUploads(reply, to.address)
	follows := !to.replaces(reply)
	if follows && reply.Interim {
		return nil
	}
	if follows {
		reply = reply.OnlyAddition()
		// A new post gets one try, which must not be spent on an outage.
		if _, err := o.api.AuthTestContext(transport.Repeatable(ctx)); err != nil {
			return o.transport.Lost("a reply", fmt.Errorf("reaching Slack: %w", o.watch(err)))
		}
	}
	_, err := o.deliver(ctx, to.address, reply, func(ctx context.Context, body outgoing) (string, error) {
		err := o.respond(ctx, to, reply, body)
		switch {
		case wasRefused(err) && !errors.Is(err, transport.ErrRateLimited):
			return "", fmt.Errorf("%w: %w", chat.ErrGone, err)
		case follows:
			return "", markUnsure(err)
		}
		return "", err
	})
	return err
}

// hasUploads reports whether a reply comes with files, which an edit would post again.
func hasUploads(reply chat.Reply, to address) bool {
	return len(uploadsOf(fit(reply, reply.Private && !to.Direct))) > 0
}

func (o outbox) Delete(ctx context.Context, at chat.Address) error {
	posted := decodeAddress(at).address
	filesErr := o.deleteFiles(ctx, posted)
	_, _, err := o.api.DeleteMessageContext(transport.Repeatable(ctx), posted.Channel, posted.TS)
	return diagnose(errors.Join(o.deleted(err), filesErr))
}

func (o outbox) deleteFiles(ctx context.Context, posted address) error {
	var errs []error
	for _, id := range posted.Files {
		errs = append(errs, o.deleted(o.api.DeleteFileContext(transport.Repeatable(ctx), id)))
	}
	return errors.Join(errs...)
}

// deleted returns a deletion's error, unless there was nothing to delete.
func (o outbox) deleted(err error) error {
	if isGone(err) {
		return nil
	}
	return o.transport.Lost("a deletion", o.watch(err))
}
