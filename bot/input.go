package bot

import (
	"context"
	"errors"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/solver"
)

var errSourceCode = refuse(solver.Say("paste.source_code"), solver.Say("submit.offer"))

// inputs returns the inputs that a call is about: those in its own text and
// files, or else those in the message that it replies to. If there is nothing
// to read, the error is errIncomplete.
func (b *Bot) inputs(ctx context.Context, c *call) ([]paste.Input, error) {
	inputs, err := b.findInputs(ctx, c)
	switch {
	case errors.Is(err, paste.ErrEmpty):
		return nil, errIncomplete
	case errors.Is(err, paste.ErrSourceCode):
		return nil, errSourceCode
	case errors.Is(err, paste.ErrUnrecognised):
		return nil, refuse(solver.Say("paste.unrecognised").With("problems", b.problems.String()), solver.Say("paste.name_it"))
	case len(inputs) > maxInputs:
		return nil, refuse(solver.Say("error.inputs").Num("found", len(inputs)).Num("limit", maxInputs))
	case err != nil:
		return nil, err
	}
	return inputs, b.checkNotQuizzed(ctx, c, inputs...)
}

func (b *Bot) findInputs(ctx context.Context, c *call) ([]paste.Input, error) {
	if c.overheard != nil {
		return c.overheard, nil
	}
	docs, err := b.documents(ctx, chat.Content{Text: c.text(), Attachments: c.attachments})
	if err != nil {
		return nil, err
	}
	// A line of talk, such as "solve this please", points at the other message.
	text := strings.TrimSpace(c.text())
	attempt := strings.Contains(text, "\n") || c.problem != nil && c.problem.Shape.InputLine(text)
	if c.quoted == nil || len(docs) > 1 || attempt || len(b.reader.Recognise(c.problem, docs...)) > 0 {
		return b.reader.Read(c.problem, docs...)
	}
	quoted, err := b.quotedContent(ctx, c)
	if err != nil {
		return nil, err
	}
	if docs, err = b.documents(ctx, quoted); err != nil {
		return nil, err
	}
	return b.reader.Read(c.problem, docs...)
}

// quotedContent fetches the message that a call is about, once.
func (b *Bot) quotedContent(ctx context.Context, c *call) (chat.Content, error) {
	quoted, err := c.quoted(ctx)
	if err != nil {
		b.log.WarnContext(ctx, "a quoted message could not be read", "space", c.Space, "error", err)
	}
	quoted.Attachments = readOnce(quoted.Attachments)
	c.quoted = func(context.Context) (chat.Content, error) { return quoted, nil }
	if quoted.Text == "" && len(quoted.Attachments) == 0 {
		return quoted, refuse(append([]solver.Text{solver.Say("error.quoted")}, hearingAdvice(ctx, c)...)...)
	}
	return quoted, nil
}

// hearingAdvice says what to switch on, if the bot cannot read the channel.
func hearingAdvice(ctx context.Context, c *call) []solver.Text {
	switch c.Facts.Hearing(ctx) {
	case chat.NotPermitted:
		return []solver.Text{solver.Say("hearing.not_permitted")}
	case chat.NotInvited:
		return []solver.Text{solver.Say("hearing.not_invited")}
	default:
		return nil
	}
}
