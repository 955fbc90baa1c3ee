package learn

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/statement"
	"moobot/solver"
)

const fileRoute dispatch.Route[fileArgs] = "problem.file"

type fileArgs struct {
	Problem string `arg:"problem"`
	// Lang is that of the statement that was shown.
	Lang string `arg:"lang"`
	// Picture is "" for the statement's original.
	Picture string `arg:"name"`
}

// maxPictureBytes is what the pictures of one page may come to.
const maxPictureBytes = 8 << 20

func fileButton(ctx context.Context, c dispatch.Call, label solver.Text, picture string) chat.Buttons {
	return c.Button(ctx, label, fileRoute.To(fileArgs{Problem: c.Key(c.Problem), Lang: string(c.Lang), Picture: picture}))
}

// withPictures reads a page's pictures. One for which the message has no room becomes a button.
func withPictures(ctx context.Context, c dispatch.Call, document *catalog.Document, page []chat.Block) (blocks []chat.Block, err error) {
	room := maxPictureBytes
	for _, block := range page {
		picture, isPicture := block.(chat.Picture)
		if !isPicture || picture.PNG != nil {
			blocks = append(blocks, block)
			continue
		}
		data, err := document.Picture(picture.Name)
		if fault, ok := errors.AsType[*catalog.Error](err); ok {
			blocks = append(blocks, c.Paragraph(fault.Text))
			continue
		} else if err != nil {
			return nil, fmt.Errorf("reading a statement's picture: %w", err)
		}
		fetch := fileButton(ctx, c, solver.Say("statement.show_picture").With("name", path.Base(picture.Name)), picture.Name)
		if len(data) > room {
			blocks = chat.WithButtons(blocks, fetch)
			continue
		}
		room -= len(data)
		blocks = append(blocks, pictureBlock(picture, data, fetch))
	}
	return blocks, nil
}

// pictureBlock makes a file of what a chat cannot show, such as a PDF.
func pictureBlock(picture chat.Picture, data []byte, fetch chat.Buttons) chat.Block {
	picture.Name = path.Base(picture.Name)
	if !slices.Contains([]string{"image/png", "image/jpeg", "image/gif"}, http.DetectContentType(data)) {
		return chat.File{Name: picture.Name, Data: data}
	}
	picture.PNG = data
	if picture.Alt == "" {
		picture.Alt = picture.Name
	}
	if fetch != nil {
		picture.Fetch = &fetch[0]
	}
	return picture
}

// sendFile sends a statement's original, or one of its pictures.
func sendFile(ctx context.Context, c dispatch.Call, args fileArgs) (chat.Reply, error) {
	problem, err := c.Find(args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if problem == nil {
		return chat.Reply{}, dispatch.ErrExpired
	}
	s, err := problem.Statement(ctx, chat.Lang(args.Lang))
	if err != nil {
		return chat.Reply{}, err
	}
	if s.Document == nil {
		return chat.Reply{}, dispatch.ErrExpired
	}
	c = c.For(ctx, false)
	var files []chat.Block
	if args.Picture == "" {
		files, err = originalBlocks(c, s.Document)
	} else {
		files, err = pictureAlone(c, s.Document, args.Picture)
	}
	return chat.Reply{Blocks: append([]chat.Block{c.Bold(problem.Name)}, files...), Private: true}, err
}

func originalBlocks(c dispatch.Call, document *catalog.Document) (blocks []chat.Block, err error) {
	files, err := document.Originals()
	for _, file := range files {
		blocks = append(blocks, file)
	}
	if fault, ok := errors.AsType[*catalog.Error](err); ok {
		return append(blocks, c.Paragraph(fault.Text)), nil
	}
	return blocks, err
}

// pictureAlone sends only what the statement still names.
func pictureAlone(c dispatch.Call, document *catalog.Document, name string) ([]chat.Block, error) {
	for _, block := range statement.Read(document.Source, c.Printer) {
		if picture, ok := block.(chat.Picture); ok && picture.Name == name {
			data, err := document.Picture(name)
			return []chat.Block{pictureBlock(picture, data, nil)}, err
		}
	}
	return nil, dispatch.ErrExpired
}
