package discord

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// address is a place to post, or a posted message. It is stored as JSON, so its
// field names must stay.
type address struct {
	// Channel is empty for a direct message to User.
	Channel string `json:"channel,omitempty"`
	User    string `json:"user,omitempty"`
	// Message is one to reply to, or one of the bot's own.
	Message string `json:"message,omitempty"`
	// Webhook is set for an interaction's answer. Its token lasts 15 minutes.
	Webhook string `json:"webhook,omitempty"`
}

func (a address) encode() chat.Address {
	encoded, _ := json.Marshal(a) // strings always encode
	return chat.Address(encoded)
}

// wellFormed keeps whoever can write to the database from aiming the bot's token at another route.
var wellFormed = regexp.MustCompile(`^(channels/\d*|webhooks/\d+/\w[\w.=-]*)/messages/(\d*|@original)$`)

// decodeAddress makes a broken one name no channel, and Discord says so.
func decodeAddress(encoded chat.Address) (a address) {
	if json.Unmarshal([]byte(encoded), &a) != nil || !wellFormed.MatchString(a.path()) || a.Webhook != "" && a.Channel != "" {
		return address{}
	}
	return a
}

func (a address) path() string {
	return cmp.Or(a.Webhook, "channels/"+a.Channel) + "/messages/" + a.Message
}

// outbox posts in channels, where nothing can be private, and by direct message.
type outbox struct{ *Adapter }

// Courier returns the way to post without being asked.
func (a *Adapter) Courier() chat.Courier { return outbox{a} }

func (outbox) Platform() string { return Platform }

func (outbox) Channel(id chat.ChannelID) chat.Address { return address{Channel: string(id)}.encode() }
func (outbox) Direct(id chat.UserID) chat.Address     { return address{User: string(id)}.encode() }

func (o outbox) Send(ctx context.Context, to chat.Address, reply chat.Reply, key string) (_ chat.Address, err error) {
	place := decodeAddress(to)
	if place.Channel == "" {
		recipient := struct {
			ID string `json:"recipient_id"`
		}{place.User}
		if place.Channel, err = idOf(send(transport.Repeatable(ctx), o.rest, http.MethodPost, "users/@me/channels", recipient, nil)); err != nil {
			return "", o.transport.Lost("a direct message", err)
		}
	}
	posted, err := o.post(ctx, place, reply, key)
	// Any refusal is checked, since the docs do not say which one a forum gives.
	if isRefusal(err) && place.Message == "" && place.User == "" && o.kindOf(ctx, place.Channel).isForum() {
		posted, err = o.openPost(ctx, place.Channel, reply)
	}
	if err != nil {
		return "", o.transport.Lost("a reply", err)
	}
	return posted.encode(), nil
}

func (o outbox) post(ctx context.Context, place address, reply chat.Reply, key string) (address, error) {
	nonce := sha256.Sum256([]byte(key))
	post := func(body outgoing) ([]byte, error) {
		// With a nonce Discord drops a repeat, so the post is safe to retry.
		body.Nonce, body.EnforceNonce = hex.EncodeToString(nonce[:12]), true
		if place.Message != "" {
			body.Reference = &reference{MessageID: place.Message}
		}
		path := "channels/" + place.Channel + "/messages"
		response, err := send(transport.Repeatable(ctx), o.rest, http.MethodPost, path, body, body.files)
		if errorCode(err) == codeNoHistory {
			body.Reference = nil
			return send(transport.Repeatable(ctx), o.rest, http.MethodPost, path, body, body.files)
		}
		return response, err
	}
	posted, err := idOf(withFilesIfAllowed(reply, post))
	return address{Channel: place.Channel, Message: posted}, err
}

// idOf reads the id of what a call has made.
func idOf(response []byte, err error) (string, error) {
	var made struct {
		ID string `json:"id"`
	}
	if err == nil {
		err = json.Unmarshal(response, &made)
	}
	return made.ID, err
}

func (o outbox) Edit(ctx context.Context, at chat.Address, reply chat.Reply) (chat.Address, error) {
	_, err := withFilesIfAllowed(reply, func(body outgoing) ([]byte, error) {
		return send(ctx, o.rest, http.MethodPatch, decodeAddress(at).path(), body, body.files)
	})
	if isGone(err) {
		return "", chat.ErrGone
	}
	return at, o.transport.Lost("an edit", err)
}

func (o outbox) Delete(ctx context.Context, at chat.Address) error {
	if _, err := o.rest.call(ctx, http.MethodDelete, decodeAddress(at).path(), "", nil); !isGone(err) {
		return o.transport.Lost("a deletion", err)
	}
	return nil
}

func isGone(err error) bool {
	return slices.Contains([]int{codeUnknownMessage, codeUnknownChannel, codeUnknownWebhook, codeExpiredWebhook}, errorCode(err))
}

// withFilesIfAllowed posts a reply, and if the channel forbids its files, posts
// the text alone and says so.
func withFilesIfAllowed(reply chat.Reply, post func(outgoing) ([]byte, error)) ([]byte, error) {
	body := render(reply)
	response, err := post(body)
	if len(body.files) == 0 || errorCode(err) != codeNoPermission {
		return response, err
	}
	reply.Blocks = append(slices.Clip(reply.Blocks), reply.Phrases.MayNotAttach)
	body = render(reply)
	body.files, body.Attachments = nil, []upload{}
	return post(body)
}
