package discord

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// outbox posts in channels, where nothing can be private, and by direct message.
type outbox struct{ *Adapter }

// Courier returns the way to post without being asked. It needs no Run. Where an
// operator can mend a refusal, the error wraps a [transport.Finding].
func (a *Adapter) Courier() chat.Courier { return outbox{a} }

func (outbox) Platform() string { return Platform }

func (outbox) Channel(id chat.ChannelID) chat.Address { return address{Channel: string(id)}.encode() }
func (outbox) Direct(id chat.UserID) chat.Address     { return address{User: string(id)}.encode() }

func (o outbox) Send(ctx context.Context, to chat.Address, reply chat.Reply, key string) (_ chat.Address, err error) {
	place := decodeAddress(to)
	if place.Channel == "" && place.User == "" {
		return "", o.transport.Lost("a reply", transport.Finding{Code: transport.DiscordChannel, Detail: channelIn(to)})
	}
	if place.Message == "" && o.isUnlisted(ctx, place.Channel) {
		return "", o.transport.Lost("a post", transport.Finding{Code: transport.DiscordUnlisted, Detail: place.Channel})
	}
	if place.Channel == "" {
		recipient := struct {
			ID string `json:"recipient_id"`
		}{place.User}
		if place.Channel, err = idOf(send(transport.Repeatable(ctx), o.rest, http.MethodPost, "users/@me/channels", recipient, nil)); err != nil {
			return "", o.transport.Lost("a direct message", o.withFinding(ctx, "", err))
		}
	}
	posted, err := o.post(ctx, place, reply, key)
	// Any refusal is checked, since the docs do not say which one a forum gives.
	if isRefusal(err) && !isOutOfReach(err) && place.Message == "" && place.User == "" && o.kindOf(ctx, place.Channel).isForum() {
		posted, err = o.openPost(ctx, place.Channel, reply)
	}
	if err != nil {
		return "", o.transport.Lost("a reply", o.withFinding(ctx, place.Channel, err))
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
	posted := decodeAddress(at)
	_, err := withFilesIfAllowed(reply, func(body outgoing) ([]byte, error) {
		return send(ctx, o.rest, http.MethodPatch, posted.path(), body, body.files)
	})
	if isGone(err) {
		return "", chat.ErrGone
	}
	return at, o.transport.Lost("an edit", o.withFinding(ctx, posted.Channel, err))
}

func (o outbox) Delete(ctx context.Context, at chat.Address) error {
	posted := decodeAddress(at)
	if _, err := o.rest.call(ctx, http.MethodDelete, posted.path(), "", nil); !isGone(err) {
		return o.transport.Lost("a deletion", o.withFinding(ctx, posted.Channel, err))
	}
	return nil
}

func isGone(err error) bool {
	return slices.Contains([]int{codeUnknownMessage, codeUnknownChannel, codeUnknownWebhook, codeExpiredWebhook}, errorCode(err))
}

// withFilesIfAllowed posts a reply, and if the channel forbids its files, posts
// the text alone and says so. A reply that has no words for that fails instead.
func withFilesIfAllowed(reply chat.Reply, post func(outgoing) ([]byte, error)) ([]byte, error) {
	body := render(reply)
	response, err := post(body)
	if len(body.files) == 0 || errorCode(err) != codeNoPermission {
		return response, err
	}
	if reply.Phrases.MayNotAttach == nil {
		return nil, fmt.Errorf("%w: %w", errFilesRefused, err)
	}
	reply.Blocks = append(slices.Clip(reply.WithoutPicture().Blocks), reply.Phrases.MayNotAttach)
	body = render(reply)
	body.files, body.Attachments = nil, []upload{}
	return post(body)
}
