package bot

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/solver"
)

// maxFiles is how many of a message's files are read.
const maxFiles = 10

// inputs returns the inputs that a call is about: those in its own text and
// files, or else those in the message that it replies to. If there is nothing
// to read, the error is errIncomplete.
func (b *Bot) inputs(ctx context.Context, c *call) ([]paste.Input, error) {
	inputs, err := b.findInputs(ctx, c)
	switch {
	case errors.Is(err, paste.ErrEmpty):
		return nil, errIncomplete
	case errors.Is(err, paste.ErrSourceCode):
		return nil, refuse(solver.Say("paste.source_code"))
	case errors.Is(err, paste.ErrUnrecognised):
		return nil, refuse(solver.Say("paste.unrecognised").With("problems", b.problems.String()), solver.Say("paste.name_it"))
	case len(inputs) > maxInputs:
		return nil, refuse(solver.Say("error.inputs").Num("found", len(inputs)).Num("limit", maxInputs))
	}
	return inputs, err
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
	quoted, err := c.quoted(ctx)
	if err != nil {
		b.log.WarnContext(ctx, "a quoted message could not be read", "space", c.Space, "error", err)
	}
	if quoted.Text == "" && len(quoted.Attachments) == 0 {
		return nil, refuse(append([]solver.Text{solver.Say("error.quoted")}, hearingAdvice(ctx, c)...)...)
	}
	if docs, err = b.documents(ctx, quoted); err != nil {
		return nil, err
	}
	return b.reader.Read(c.problem, docs...)
}

// documents returns a message's text and then its text files.
func (b *Bot) documents(ctx context.Context, content chat.Content) ([]paste.Document, error) {
	docs := []paste.Document{{Text: content.Text}}
	room := maxInput - len(content.Text)
	files := slices.DeleteFunc(slices.Clone(content.Attachments), isBinary)
	// shell.out follows shell.in, in whichever order they were attached.
	slices.SortStableFunc(files, func(a, b chat.Attachment) int { return strings.Compare(pairKey(a), pairKey(b)) })
	switch {
	case room < 0:
		return nil, errInputTooLong
	case len(files) > maxFiles:
		return nil, refuse(solver.Say("error.inputs").Num("found", len(files)).Num("limit", maxFiles))
	case len(files) == 0 && len(content.Attachments) > 0 && strings.TrimSpace(content.Text) == "":
		return nil, refuse(solver.Say("error.not_text").With("name", solver.Clip(content.Attachments[0].Name, 60)))
	}
	for _, file := range files {
		if file.Size > room {
			return nil, errInputTooLong
		}
		data, err := file.Read(ctx, room)
		if errors.Is(err, chat.ErrTooLarge) {
			return nil, errInputTooLong
		} else if err != nil {
			b.log.WarnContext(ctx, "a file could not be downloaded", "error", err)
			return nil, refuse(solver.Say("error.download").With("name", solver.Clip(file.Name, 60)))
		}
		room -= len(data)
		docs = append(docs, paste.Document{Text: string(data), File: true, Output: isOutput(file)})
	}
	return docs, nil
}

func isOutput(file chat.Attachment) bool { return hasExtension(file, ".out", ".ans") }

func pairKey(file chat.Attachment) string {
	stem := strings.TrimSuffix(file.Name, path.Ext(file.Name))
	if isOutput(file) {
		return stem + "\x00"
	}
	return stem
}

func isBinary(file chat.Attachment) bool {
	return hasExtension(file, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".pdf", ".zip", ".gz", ".7z",
		".mp3", ".mp4", ".mov", ".ogg", ".doc", ".docx", ".xls", ".xlsx", ".ppt", ".pptx", ".hwp", ".hwpx", ".exe")
}

// mayBeInput says which files are worth downloading unasked.
func mayBeInput(file chat.Attachment) bool {
	return file.Size <= maxInput && (hasExtension(file, "", ".txt", ".in", ".csv", ".tsv") || isOutput(file))
}

func hasExtension(file chat.Attachment, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(file.Name)))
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
