package dispatch

import (
	"context"
	"errors"
	"slices"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/group"
	"moobot/internal/chat"
	"moobot/internal/paste"
)

// mayHoldInput spares ordinary chatter a trip to the database.
func (d *Dispatcher) mayHoldInput(ctx context.Context, m chat.Message) bool {
	return slices.ContainsFunc(m.Attachments, isWorthReading) || !d.detect(ctx, paste.Document{Text: m.Text}).isEmpty()
}

// isWorthReading says which files are downloaded unasked.
func isWorthReading(file chat.Attachment) bool {
	return file.Size <= maxInput && attachment.MayBeTest(file)
}

// detected is what an unaddressed message holds.
type detected struct {
	inputs []paste.Input
	// tooMany is set in their place if they are past the limit.
	tooMany error
	// partial is set if some of the message could not be read just now.
	partial bool
}

func (found detected) isEmpty() bool { return len(found.inputs) == 0 && found.tooMany == nil }

func (d *Dispatcher) detect(ctx context.Context, docs ...paste.Document) detected {
	inputs, err := d.reader.Detect(ctx, docs...)
	if _, ok := errors.AsType[*paste.LimitError](err); ok {
		return detected{tooMany: err}
	}
	return detected{inputs: inputs, partial: err != nil}
}

// detectPastes finds nothing in a channel whose pastes are not answered.
func (d *Dispatcher) detectPastes(ctx context.Context, c Call, m chat.Message) detected {
	text := paste.Document{Text: m.Text}
	found := d.detect(ctx, text)
	files := slices.DeleteFunc(slices.Clone(m.Attachments), func(file chat.Attachment) bool { return !isWorthReading(file) })
	switch {
	case found.isEmpty() && len(files) == 0, !d.answersPastes(ctx, m.Origin):
		return detected{}
	case len(files) == 0:
		return found
	}
	found.partial = true
	if !d.rates.mayDownload(m.Origin, d.now()) {
		return found
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if c.enter(ctx) != nil {
		return found
	}
	defer c.leave()
	docs, err := c.Documents(ctx, chat.Content{Text: m.Text, Attachments: files})
	if err != nil { // nobody asked, so nobody is told
		return found
	}
	return d.detect(ctx, docs...)
}

func (d *Dispatcher) answersPastes(ctx context.Context, in chat.Origin) bool {
	space, _ := d.store.Space(ctx, in.Space) // the store logs its failures, and pastes are then answered everywhere
	if len(space.Pastes.Except) == 0 {
		return !space.Pastes.Ignore
	}
	return space.Pastes.Answers(group.PasteChannel(ctx, in))
}
