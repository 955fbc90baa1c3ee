// Package program finds the source code that a call is about.
package program

import (
	"context"
	"errors"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// ErrTooLong refuses a source that is past the limit.
var ErrTooLong = dispatch.Refuse(solver.Say("submit.too_long").Num("limit", language.MaxSource>>10))

// Program is a source, and the message that holds it if one does.
type Program struct {
	language.Source
	Posting chat.Posting
	// In is the content in which it was found.
	In chat.Content
}

// Find returns the source in some content of a call, or else in the message that the
// call replies to. Its code is empty if there is none.
func Find(ctx context.Context, c dispatch.Call, own chat.Content) (Program, error) {
	found, err := in(ctx, c, own)
	if err != nil {
		return Program{}, err
	}
	if !found.Sure && c.HasQuoted() {
		quoted, err := c.Quoted(ctx)
		if err != nil {
			return Program{}, err
		}
		found, err = in(ctx, c, quoted)
		if err != nil {
			return Program{}, err
		}
		found.Talk += " " + own.Text
	}
	return found, CheckLength(found.Source)
}

// IsIn reports whether some content of a call is surely source code.
func IsIn(ctx context.Context, c dispatch.Call, content chat.Content) bool {
	found, _ := in(ctx, c, content) // whoever reads the content next meets the same error
	return found.Sure
}

// CheckLength refuses a source that is past the limit.
func CheckLength(source language.Source) error {
	if len(source.Code) > language.MaxSource+1 { // a final newline may have been added
		return ErrTooLong
	}
	return nil
}

// CheckFiles refuses more files than are read.
func CheckFiles(files []chat.Attachment) error {
	if len(files) > dispatch.MaxFiles {
		return dispatch.Refuse(solver.Say("error.files").Num("found", len(files)).Num("limit", dispatch.MaxFiles))
	}
	return nil
}

// Download returns a file that should hold a source.
func Download(ctx context.Context, c dispatch.Call, file chat.Attachment) (string, error) {
	data, err := c.Download(ctx, file, 4*language.MaxSource) // room for UTF-16 and CRLF
	if errors.Is(err, chat.ErrTooLarge) {
		return "", ErrTooLong
	}
	return string(data), err
}

// Tagged spells a source so that it reads back in the same language.
func Tagged(source language.Source) string {
	if source.Language == nil {
		return source.Code
	}
	return source.Language.ID + "\n" + source.Code
}

// in prefers a file to a caption that only looks a little like code.
func in(ctx context.Context, c dispatch.Call, content chat.Content) (Program, error) {
	found := Program{Source: language.Read("", content.Text), Posting: content.Posting, In: content}
	files := attachment.Texts(content.Attachments)
	if len(files) == 0 && len(content.Attachments) > 0 && found.Code == "" {
		return found, dispatch.NotText(content.Attachments[0])
	}
	if err := CheckFiles(files); err != nil {
		return found, err
	}
	var tooLong error
	for _, file := range files {
		if found.Sure {
			break
		}
		text, err := Download(ctx, c, file)
		if errors.Is(err, ErrTooLong) {
			tooLong = err
			continue
		}
		if err != nil {
			return found, err
		}
		source := language.Read(file.Name, text)
		if source.Language != nil || found.Language == nil {
			found.Source = source
			found.Talk = content.Text + " " + file.Name
		}
	}
	if found.Sure {
		return found, nil
	}
	return found, tooLong
}
