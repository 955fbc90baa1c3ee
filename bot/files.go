package bot

import (
	"context"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/solver"
)

// maxFiles is how many of a message's files are read.
const maxFiles = 10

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
		return nil, refuse(solver.Say("error.files").Num("found", len(files)).Num("limit", maxFiles))
	case len(files) == 0 && len(content.Attachments) > 0 && strings.TrimSpace(content.Text) == "":
		return nil, refuse(solver.Say("error.not_text").With("name", solver.Clip(content.Attachments[0].Name, 60)))
	}
	for _, file := range files {
		data, err := b.download(ctx, file, room)
		if errors.Is(err, chat.ErrTooLarge) {
			return nil, errInputTooLong
		} else if err != nil {
			return nil, err
		}
		room -= len(data)
		docs = append(docs, paste.Document{Text: string(data), File: true, Output: isOutput(file)})
	}
	return docs, nil
}

// download fails with a refusal, or with [chat.ErrTooLarge].
func (b *Bot) download(ctx context.Context, file chat.Attachment, limit int) ([]byte, error) {
	if file.Size > limit {
		return nil, chat.ErrTooLarge
	}
	data, err := file.Read(ctx, limit)
	if err != nil && !errors.Is(err, chat.ErrTooLarge) {
		b.log.WarnContext(ctx, "a file could not be downloaded", "error", err)
		return nil, refuse(solver.Say("error.download").With("name", solver.Clip(file.Name, 60)))
	}
	return data, err
}

// readOnce returns files that are downloaded once, however often they are read.
func readOnce(files []chat.Attachment) []chat.Attachment {
	files = slices.Clone(files)
	for i, file := range files {
		var kept []byte
		files[i].Read = func(ctx context.Context, limit int) (data []byte, err error) {
			if kept == nil {
				kept, err = file.Read(ctx, limit)
			}
			if len(kept) > limit {
				return nil, chat.ErrTooLarge
			}
			return kept, err
		}
	}
	return files
}

var (
	outputName = regexp.MustCompile(`(?i)(^|[^a-z])(out|output|ans|answer)(\d*\.txt)?$`)
	roleInName = regexp.MustCompile(`(?i)(input|output|answer|ans|in|out)(\d*)(\.txt)?$`)
)

func isOutput(file chat.Attachment) bool { return outputName.MatchString(file.Name) }

func pairKey(file chat.Attachment) string {
	stem := roleInName.ReplaceAllString(file.Name, "$2")
	if isOutput(file) {
		if !strings.ContainsAny(stem, "0123456789") {
			return "\xff" // with nothing to match it by, it goes with the last input
		}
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
