package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/chat/transport"
)

const maxPostTitle = 100

type forumPost struct {
	Title   string   `json:"name"`
	Tags    []string `json:"applied_tags,omitempty"`
	Message outgoing `json:"message"`
}

// openPost delivers a reply to a forum, which takes no messages of its own.
func (o outbox) openPost(ctx context.Context, forumID string, reply chat.Reply) (address, error) {
	post := forumPost{Title: postTitle(reply)}
	path := "channels/" + forumID + "/threads"
	response, err := withFilesIfAllowed(reply, func(body outgoing) ([]byte, error) {
		post.Message = body
		response, err := send(ctx, o.rest, http.MethodPost, path, post, body.files)
		if errorCode(err) == codeTagRequired {
			post.Tags = o.anyTag(ctx, forumID)
			return send(ctx, o.rest, http.MethodPost, path, post, body.files)
		}
		return response, err
	})
	var opened struct {
		ID      string  `json:"id"`
		Message message `json:"message"`
	}
	if err == nil {
		err = json.Unmarshal(response, &opened)
	}
	// This route takes no nonce, so a second try could open a second post.
	if err != nil && !isRefusal(err) && !transport.NeverSent(err) && !errors.Is(err, transport.ErrRateLimited) {
		err = fmt.Errorf("%w: %w", chat.ErrUnsure, err)
	}
	return address{Channel: opened.ID, Message: opened.Message.ID}, err
}

// anyTag returns the first tag that a member may use, if one is found.
func (o outbox) anyTag(ctx context.Context, forumID string) []string {
	forum, _ := o.fetchChannel(ctx, forumID) // without a tag, the post's refusal says what is wrong
	for _, tag := range forum.Tags {
		if !tag.Moderated {
			return []string{tag.ID}
		}
	}
	return nil
}

// postTitle is a reply's first line, without the mentions that a title would show as numbers.
func postTitle(reply chat.Reply) string {
	for _, block := range reply.Blocks {
		paragraph, _ := block.(chat.Paragraph)
		var text strings.Builder
		for _, span := range paragraph {
			if span.Kind != chat.UserSpan && span.Kind != chat.PingSpan && span.Kind != chat.ChannelSpan {
				text.WriteString(span.String())
			}
		}
		if line, _, _ := strings.Cut(strings.TrimSpace(text.String()), "\n"); line != "" {
			return layout.Clip(layout.Visible(line), maxPostTitle)
		}
	}
	return "moobot"
}
