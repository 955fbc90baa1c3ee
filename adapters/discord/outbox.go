package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/link"
)

// address is a message: one to reply to, or one of the bot's own.
type address struct {
	channel, message string
}

func (a address) encode() chat.Address { return chat.Address(a.channel + "/" + a.message) }

func decodeAddress(encoded chat.Address) address {
	channel, message, _ := strings.Cut(string(encoded), "/")
	return address{channel, message}
}

func (a address) path() string { return "channels/" + a.channel + "/messages/" + a.message }

// outbox posts in channels, where nothing can be private.
type outbox struct{ *Adapter }

func (o outbox) Send(ctx context.Context, to chat.Address, reply chat.Reply, key string) (chat.Address, error) {
	parent := decodeAddress(to)
	nonce := sha256.Sum256([]byte(key))
	post := func(body outgoing) ([]byte, error) {
		// With a nonce Discord drops a repeat, so the post is safe to retry.
		body.Nonce, body.EnforceNonce = hex.EncodeToString(nonce[:12]), true
		body.Reference = &reference{MessageID: parent.message}
		path := "channels/" + parent.channel + "/messages"
		response, err := send(link.Repeatable(ctx), o.rest, http.MethodPost, path, body, body.files)
		if errorCode(err) == codeNoHistory {
			body.Reference = nil
			return send(link.Repeatable(ctx), o.rest, http.MethodPost, path, body, body.files)
		}
		return response, err
	}
	response, err := withFilesIfAllowed(reply, post)
	var posted struct {
		ID string `json:"id"`
	}
	if err == nil {
		err = json.Unmarshal(response, &posted)
	}
	if err != nil {
		return "", o.link.Lost("a reply", err)
	}
	return address{parent.channel, posted.ID}.encode(), nil
}

func (o outbox) Edit(ctx context.Context, at chat.Address, reply chat.Reply) (chat.Address, error) {
	_, err := withFilesIfAllowed(reply, func(body outgoing) ([]byte, error) {
		return send(ctx, o.rest, http.MethodPatch, decodeAddress(at).path(), body, body.files)
	})
	if isGone(err) {
		return "", chat.ErrGone
	}
	return at, o.link.Lost("an edit", err)
}

func (o outbox) Delete(ctx context.Context, at chat.Address) error {
	if _, err := o.rest.call(ctx, http.MethodDelete, decodeAddress(at).path(), "", nil); !isGone(err) {
		return o.link.Lost("a deletion", err)
	}
	return nil
}

func isGone(err error) bool {
	return errorCode(err) == codeUnknownMessage || errorCode(err) == codeUnknownChannel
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
