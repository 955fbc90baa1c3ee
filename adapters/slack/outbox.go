package slack

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// address is a place to post, and once TS is set, a posted message. It is stored
// as JSON, so its field names must stay.
type address struct {
	Channel string `json:"channel"`
	// User is who asked, and sees what is private.
	User string `json:"user"`
	// Thread is where a public reply goes. InThread is set if it exists already.
	Thread   string `json:"thread,omitempty"`
	InThread bool   `json:"in_thread,omitempty"`
	// Direct is set for the user's conversation with the bot.
	Direct bool   `json:"direct,omitempty"`
	TS     string `json:"ts,omitempty"`
	// Files went with the message, as posts of their own.
	Files []string `json:"files,omitempty"`
}

func (a asker) encode() chat.Address {
	encoded, _ := json.Marshal(a) // strings and booleans always encode
	return chat.Address(encoded)
}

func (a address) encode() chat.Address { return asker{address: a}.encode() }

func decodeAddress(encoded chat.Address) (a asker) {
	_ = json.Unmarshal([]byte(encoded), &a) // a broken one names no channel, and Slack says so
	return a
}

type outbox struct{ *Adapter }

// Courier returns the way to post without being asked. Its calls wait for Run to begin.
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
			return "", o.transport.Lost("a direct message", err)
		}
	}
	return o.deliver(ctx, place, reply, func(ctx context.Context, body outgoing) (string, error) {
		ts, err := o.post(ctx, place, reply.Private, body)
		return ts, markUnsure(err)
	})
}

// markUnsure is for a new post. An edit can always be made again.
func markUnsure(err error) error {
	if err == nil || wasRefused(err) || transport.NeverSent(err) {
		return err
	}
	return fmt.Errorf("%w: %w", chat.ErrUnsure, err)
}

func (o outbox) Edit(ctx context.Context, at chat.Address, reply chat.Reply) (chat.Address, error) {
	posted := decodeAddress(at)
	if posted.TS == "" {
		return at, o.respondAgain(ctx, posted, reply)
	}
	o.deleteFiles(ctx, posted.address)
	updated := false
	return o.deliver(ctx, posted.address, reply, func(ctx context.Context, body outgoing) (string, error) {
		if updated { // a word about the files follows the edit
			return o.post(ctx, posted.address, false, body)
		}
		_, _, _, err := o.api.UpdateMessageContext(transport.Repeatable(ctx), posted.Channel, posted.TS, body.options()...)
		updated = err == nil
		if isGone(err) {
			return "", chat.ErrGone
		}
		return posted.TS, o.watch(err)
	})
}

// respondAgain edits what went to a response URL. Where that cannot be replaced,
// progress is left out and the last reply follows the first.
func (o outbox) respondAgain(ctx context.Context, to asker, reply chat.Reply) error {
	reply.Replace = true
	follows := !to.replaces(reply)
	if follows && reply.Interim {
		return nil
	}
	if follows {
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

func (o outbox) Delete(ctx context.Context, at chat.Address) error {
	posted := decodeAddress(at).address
	o.deleteFiles(ctx, posted)
	if _, _, err := o.api.DeleteMessageContext(transport.Repeatable(ctx), posted.Channel, posted.TS); !isGone(err) {
		return o.transport.Lost("a deletion", o.watch(err))
	}
	return nil
}

func (o outbox) deleteFiles(ctx context.Context, posted address) {
	for _, id := range posted.Files {
		if err := o.api.DeleteFileContext(transport.Repeatable(ctx), id); !isGone(err) {
			_ = o.transport.Lost("a deletion", o.watch(err))
		}
	}
}

func isGone(err error) bool {
	return slices.Contains([]string{"message_not_found", "channel_not_found", "file_not_found", "file_deleted"}, errorCode(err))
}

// poster posts a message by some route, and returns its time stamp if it has one.
type poster func(context.Context, outgoing) (ts string, err error)

// postText tries again without highlighting after a refusal, since Slack does not
// say which languages it takes.
func (a *Adapter) postText(ctx context.Context, text []chat.Block, post poster) (string, error) {
	ts, err := post(ctx, a.renderer.render(text))
	if plain, changed := withoutLanguages(text); changed && errorCode(err) != "" && wasRefused(err) {
		return post(ctx, a.renderer.render(plain))
	}
	return ts, err
}

// deliver posts a reply's text through post, and its files beside it. Files that
// cannot go there go by direct message, and the user is told where they are.
func (a *Adapter) deliver(ctx context.Context, to address, reply chat.Reply, post poster) (chat.Address, error) {
	select {
	case <-a.begun:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	hidden := reply.Private && !to.Direct
	page := a.renderer.fit(reply, hidden)
	uploads := uploadsOf(page)
	if hidden && len(uploads) > 0 {
		page.Text, uploads = append(page.Text, a.uploadDirect(ctx, to.User, uploads, reply.Phrases)), nil
	} else if len(page.Text) == 0 && len(page.Pictures) > 0 {
		page.Text = []chat.Block{chat.Paragraph{chat.Plain(page.Pictures[0].Alt)}} // Slack takes no empty message
	}
	var err error
	if to.TS, err = a.postText(ctx, page.Text, post); errors.Is(err, chat.ErrGone) {
		return "", err
	} else if err != nil {
		return "", a.transport.Lost("a reply", err)
	}
	if to.Files, err = a.upload(ctx, to, uploads); wasRefused(err) {
		word := a.uploadDirect(ctx, to.User, uploads[len(to.Files):], reply.Phrases)
		_, err = post(ctx, a.renderer.render([]chat.Block{word}))
	}
	_ = a.transport.Lost("a file", err)
	if to.TS == "" {
		return "", nil
	}
	return to.encode(), nil
}

// upload returns the ids of the files that it shared before any error.
func (a *Adapter) upload(ctx context.Context, to address, uploads []upload) (ids []string, err error) {
	for _, u := range uploads {
		shared, err := a.api.UploadFileContext(ctx, slack.UploadFileParameters{
			Reader: bytes.NewReader(u.Data), FileSize: len(u.Data), Filename: u.Name, Title: u.Name, AltTxt: u.alt,
			Channel: to.Channel, ThreadTimestamp: to.Thread,
		})
		if err != nil {
			return ids, a.watch(err)
		}
		ids = append(ids, shared.ID)
	}
	return ids, nil
}

// uploadDirect sends files by direct message, and returns what to tell the user.
func (a *Adapter) uploadDirect(ctx context.Context, user string, uploads []upload, phrases chat.Phrases) chat.Paragraph {
	conversation, err := a.openDirect(ctx, user)
	if err == nil {
		if _, err = a.upload(ctx, address{Channel: conversation}, uploads); err == nil {
			return phrases.SentDirect
		}
	}
	a.transport.Log.Warn("a file could not be sent", "error", transport.Scrub(err))
	return phrases.NoUpload
}

// openDirect returns the channel of a user's conversation with the bot.
func (a *Adapter) openDirect(ctx context.Context, user string) (string, error) {
	conversation, _, _, err := a.api.OpenConversationContext(transport.Repeatable(ctx), &slack.OpenConversationParameters{Users: []string{user}})
	if conversation == nil {
		return "", cmp.Or(a.watch(err), errors.New("no conversation was opened"))
	}
	return conversation.ID, nil
}
