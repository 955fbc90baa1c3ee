package dispatch

import (
	"context"
	"slices"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/group"
	"moobot/internal/chat"
	"moobot/internal/paste"
)

// mayHoldInput spares ordinary chatter a trip to the database.
func (d *Dispatcher) mayHoldInput(m chat.Message) bool {
	return slices.ContainsFunc(m.Attachments, isWorthReading) || len(d.reader.Detect(paste.Document{Text: m.Text})) > 0
}

// isWorthReading says which files are downloaded unasked.
func isWorthReading(file chat.Attachment) bool {
	return file.Size <= maxInput && attachment.MayBeTest(file)
}

// detectPastes returns the inputs in a message that was not addressed to the bot,
// if its channel's pastes are answered, and whether all of it could be read.
func (d *Dispatcher) detectPastes(ctx context.Context, c Call, m chat.Message) (inputs []paste.Input, whole bool) {
	inputs = d.reader.Detect(paste.Document{Text: m.Text})
	files := slices.DeleteFunc(slices.Clone(m.Attachments), func(file chat.Attachment) bool { return !isWorthReading(file) })
	switch {
	case len(inputs) == 0 && len(files) == 0, !d.answersPastes(ctx, m.Origin):
		return nil, true
	case len(files) == 0:
		return inputs, true
	case !d.rates.mayDownload(m.Origin, d.now()) || c.enter(ctx) != nil:
		return inputs, false
	}
	defer c.leave()
	docs, err := c.Documents(ctx, chat.Content{Attachments: files}) // nobody asked, so nobody is told
	return append(inputs, d.reader.Detect(docs...)...), err == nil
}

func (d *Dispatcher) answersPastes(ctx context.Context, in chat.Origin) bool {
	space, _ := d.store.Space(ctx, in.Space) // the store logs its failures, and pastes are then answered everywhere
	if len(space.Pastes.Except) == 0 {
		return !space.Pastes.Ignore
	}
	return space.Pastes.Answers(group.PasteChannel(ctx, in))
}
