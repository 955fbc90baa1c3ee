package program

import (
	"context"
	"errors"
	"slices"
	"strings"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/dispatch"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// MaxInput is the longest input that a member can give their program, in bytes.
const MaxInput = 1 << 20

// ErrInputTooLong refuses an input that is past the limit.
var ErrInputTooLong = dispatch.Refuse(solver.Say("run.too_long").Num("limit", MaxInput>>20))

// Inputs returns what some content holds beside a program: its other code blocks, and its other files.
func Inputs(ctx context.Context, c dispatch.Call, content chat.Content, source language.Source) ([]string, error) {
	inputs, found := language.Beside(content.Text, source)
	// Backticks within a program are the program's own.
	if !found && inputs != nil && language.Read("", content.Text).Code == source.Code {
		inputs = nil
	}
	files := attachment.Texts(content.Attachments)
	if err := CheckFiles(files); err != nil {
		return nil, err
	}
	for _, file := range files {
		text, err := DownloadInput(ctx, c, file)
		if err != nil {
			return nil, err
		}
		others, found := language.Beside(text, source) // a long message becomes a file
		switch {
		case found:
			inputs = append(inputs, others...)
		case len(text) > 2*language.MaxSource || source.Code == "" || language.Read(file.Name, text).Code != source.Code:
			inputs = append(inputs, text)
		}
	}
	return slices.DeleteFunc(inputs, func(input string) bool { return strings.TrimSpace(input) == "" }), nil
}

// DownloadInput returns the text of a file that should hold an input.
func DownloadInput(ctx context.Context, c dispatch.Call, file chat.Attachment) (string, error) {
	data, err := c.Download(ctx, file, MaxInput)
	if errors.Is(err, chat.ErrTooLarge) {
		return "", ErrInputTooLong
	}
	return charset.Decode(string(data)), err
}
