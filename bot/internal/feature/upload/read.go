package upload

import (
	"cmp"
	"context"
	"errors"
	"path"
	"strings"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/catalog/folder"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/solver"
)

const maxArchive = 20 << 20

// readAddition takes the first line for the title, and the rest or a file for the statement.
func readAddition(ctx context.Context, c dispatch.Call, args addArgs) (catalog.Addition, error) {
	title, rest, _ := strings.Cut(strings.TrimSpace(args.Title), "\n")
	a := catalog.Addition{Space: c.Space, Title: solver.Clip(strings.Join(strings.Fields(title), " "), catalog.MaxTitle)}
	if text := strings.TrimSpace(cmp.Or(args.Statement, rest)); text != "" {
		a.Statement = folder.Statement{Name: "statement.txt", Data: []byte(text)}
	}
	for _, file := range c.Attachments[:min(len(c.Attachments), dispatch.MaxFiles)] {
		var err error
		switch extension := attachment.Extension(file); extension {
		case ".zip", ".kpp":
			a.Archive, err = download(ctx, c, file, maxArchive)
			a.Title = cmp.Or(a.Title, solver.Clip(strings.TrimSuffix(file.Name, path.Ext(file.Name)), catalog.MaxTitle))
		case ".pdf", ".md", ".txt", ".tex":
			a.Statement, err = downloadStatement(ctx, c, file, extension)
		default:
			err = dispatch.Refuse(solver.Say("add.kind").With("name", solver.Clip(file.Name, 60)))
		}
		if err != nil {
			return a, err
		}
	}
	return a, nil
}

func downloadStatement(ctx context.Context, c dispatch.Call, file chat.Attachment, extension string) (folder.Statement, error) {
	data, err := download(ctx, c, file, folder.MaxStatement)
	if extension != ".pdf" {
		data = []byte(charset.Decode(string(data)))
	}
	return folder.Statement{Name: "statement" + extension, Data: data}, err
}

// download never returns nil for a file that came, so that an empty zip is still a zip.
func download(ctx context.Context, c dispatch.Call, file chat.Attachment, limit int) ([]byte, error) {
	data, err := c.Download(ctx, file, limit)
	if errors.Is(err, chat.ErrTooLarge) {
		return nil, dispatch.Refuse(solver.Say("add.too_large").With("name", solver.Clip(file.Name, 60)).Num("limit", limit>>20))
	}
	if data == nil {
		data = []byte{}
	}
	return data, err
}
