package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// poster posts a message by some route, and returns its time stamp if it has one.
type poster func(context.Context, outgoing) (ts string, err error)

// postText tries again without highlighting after a refusal, since Slack does not
// say which languages it takes.
func (a *Adapter) postText(ctx context.Context, text []chat.Block, post poster) (string, error) {
	ts, err := post(ctx, a.renderer().render(text))
	if plain, changed := withoutLanguages(text); changed && errorCode(err) != "" && wasRefused(err) {
		return post(ctx, a.renderer().render(plain))
	}
	return ts, err
}

// deliver posts a reply's text through post, and its files beside it. Files that
// cannot go there go by direct message, and the user is told where they are. A reply
// that has no words for a lost file fails instead, and still gets its address.
func (a *Adapter) deliver(ctx context.Context, to address, reply chat.Reply, post poster) (chat.Address, error) {
	hidden := reply.Private && !to.Direct
	page := fit(reply, hidden)
	uploads := uploadsOf(page)
	var fileErr error
	if hidden && len(uploads) > 0 {
		var word chat.Paragraph
		word, fileErr = a.uploadDirect(ctx, to.User, uploads, reply.Phrases)
		page.Text = append(page.Text, word)
	} else if len(page.Text) == 0 && len(page.Pictures) > 0 {
		page.Text = []chat.Block{chat.Paragraph{chat.Plain(page.Pictures[0].Alt)}} // Slack takes no empty message
	}
	var err error
	if to.TS, err = a.postText(ctx, page.Text, post); errors.Is(err, chat.ErrGone) {
		return "", err
	} else if err != nil {
		return "", a.transport.Lost("a reply", err)
	}
	if !hidden {
		to.Files, fileErr = a.attach(ctx, to, uploads, reply.Phrases, post)
	}
	var at chat.Address
	if to.TS != "" {
		at = to.encode()
	}
	if a.transport.Lost("a file", fileErr) != nil && len(reply.Phrases.NoUpload) == 0 {
		return at, fmt.Errorf("%w: %w", chat.ErrUnsure, fileErr) // sending it again would double the text
	}
	return at, nil
}

// attach shares files beside a reply that has been posted, and returns the ids of those
// that are there. Its error is for a file that reached its reader by no route.
func (a *Adapter) attach(ctx context.Context, to address, uploads []upload, phrases chat.Phrases, post poster) ([]string, error) {
	ids, err := a.upload(ctx, to, uploads)
	if err == nil || errors.Is(err, chat.ErrUnsure) {
		return ids, err
	}
	word := phrases.NoUpload
	if to.User != "" {
		word, err = a.uploadDirect(ctx, to.User, uploads[len(ids):], phrases)
	}
	if len(word) > 0 {
		_, wordErr := a.postText(ctx, []chat.Block{word}, post)
		_ = a.transport.Lost("a word about a file", wordErr)
	}
	return ids, err
}

// upload returns the ids of the files that it shared before any error.
func (a *Adapter) upload(ctx context.Context, to address, uploads []upload) (ids []string, err error) {
	for _, u := range uploads {
		id, err := a.stage(ctx, u)
		if err != nil {
			return ids, fmt.Errorf("uploading %s: %w", u.Name, a.watch(err))
		}
		_, err = a.api.CompleteUploadExternalContext(ctx, slack.CompleteUploadExternalParameters{
			Files: []slack.FileSummary{{ID: id, Title: u.Name}}, Channel: to.Channel, ThreadTimestamp: to.Thread,
		})
		if err != nil {
			return ids, fmt.Errorf("sharing %s: %w", u.Name, markUnsure(a.watch(err)))
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// stage sends a file's bytes and returns its id. Nobody sees it yet, so it may be sent twice.
func (a *Adapter) stage(ctx context.Context, u upload) (string, error) {
	ctx = transport.Repeatable(ctx)
	slot, err := a.api.GetUploadURLExternalContext(ctx, slack.GetUploadURLExternalParameters{FileName: u.Name, FileSize: len(u.Data), AltTxt: u.alt})
	if err != nil {
		return "", err
	}
	return slot.FileID, a.api.UploadToURL(ctx, slack.UploadToURLParameters{UploadURL: slot.UploadURL, Filename: u.Name, Reader: bytes.NewReader(u.Data)})
}

// uploadDirect sends files by direct message, and returns what to tell the user either way.
func (a *Adapter) uploadDirect(ctx context.Context, user string, uploads []upload, phrases chat.Phrases) (chat.Paragraph, error) {
	conversation, err := a.openDirect(ctx, user)
	if err == nil {
		_, err = a.upload(ctx, address{Channel: conversation}, uploads)
	}
	if err != nil {
		return phrases.NoUpload, err
	}
	return phrases.SentDirect, nil
}

// openDirect returns the channel of a user's conversation with the bot.
func (a *Adapter) openDirect(ctx context.Context, user string) (string, error) {
	conversation, _, _, err := a.api.OpenConversationContext(transport.Repeatable(ctx), &slack.OpenConversationParameters{Users: []string{user}})
	if conversation == nil {
		return "", cmp.Or(a.watch(err), errors.New("no conversation was opened"))
	}
	return conversation.ID, nil
}
