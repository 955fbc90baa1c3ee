package upload

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"moobot/bot/internal/attachment"
	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/catalog/folder"
	"moobot/internal/charset"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/solver"
)

const maxArchive = 20 << 20

// readAddition takes the first line for the title, and the rest or a file for the statement.
func readAddition(ctx context.Context, c dispatch.Call, args addArgs) (catalog.Addition, error) {
	title, rest, _ := strings.Cut(strings.TrimSpace(args.Title), "\n")
	a := catalog.Addition{Space: c.Space, Title: solver.Clip(strings.Join(strings.Fields(title), " "), catalog.MaxTitle)}
	typed := strings.TrimSpace(rest + "\n" + args.Statement)
	archive, document, source, err := sortFiles(c.Attachments)
	if err == nil && source != nil {
		a.Solution, err = downloadSolution(ctx, c, *source)
	}
	switch {
	case err != nil:
	case document != nil && typed != "":
		err = dispatch.Refuse(solver.Say("add.typed_and_file").With("name", shortName(*document)))
	case document != nil:
		a.Statement, err = downloadStatement(ctx, c, *document)
	case typed != "":
		a.Statement = folder.Statement{Name: "statement.txt", Data: []byte(typed)}
	}
	if err != nil || archive == nil {
		return a, err
	}
	a.Title = cmp.Or(a.Title, solver.Clip(strings.TrimSuffix(archive.Name, path.Ext(archive.Name)), catalog.MaxTitle))
	a.Archive, err = download(ctx, c, *archive, maxArchive)
	return a, err
}

// sortFiles returns the zip, the statement and the solution, each nil if there is none. It refuses any further file.
func sortFiles(files []chat.Attachment) (archive, document, source *chat.Attachment, err error) {
	for _, file := range files {
		var slot **chat.Attachment
		var taken solver.Text
		switch extension := attachment.Extension(file); {
		case slices.Contains([]string{".zip", ".kpp"}, extension):
			slot, taken = &archive, solver.Say("add.two_archives")
		case slices.Contains([]string{".pdf", ".md", ".txt", ".tex"}, extension):
			slot, taken = &document, solver.Say("add.two_statements")
		case language.Find(strings.TrimPrefix(extension, ".")) != nil:
			slot, taken = &source, solver.Say("page_add.two_solutions")
		default:
			return nil, nil, nil, dispatch.Refuse(solver.Say("add.kind").With("name", shortName(file)))
		}
		if *slot != nil {
			return nil, nil, nil, refuseBoth(taken, **slot, file)
		}
		*slot = &file
	}
	if archive != nil && source != nil {
		return nil, nil, nil, dispatch.Refuse(solver.Say("page_add.beside_zip").With("name", shortName(*source)))
	}
	return archive, document, source, nil
}

func refuseBoth(why solver.Text, first, second chat.Attachment) error {
	return dispatch.Refuse(why.With("first", shortName(first)).With("second", shortName(second)))
}

func shortName(file chat.Attachment) string { return solver.Clip(file.Name, 60) }

func downloadStatement(ctx context.Context, c dispatch.Call, file chat.Attachment) (folder.Statement, error) {
	extension := attachment.Extension(file)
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
		return nil, dispatch.Refuse(solver.Say("add.too_large").With("name", shortName(file)).Num("limit", limit>>20))
	}
	if data == nil {
		data = []byte{}
	}
	return data, err
}
