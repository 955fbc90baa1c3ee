package layout

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"moobot/internal/chat"
)

const (
	previewLines = 10
	previewSize  = 400
	// maxFiles is what every platform takes in one message.
	maxFiles = 10
)

// Page is a reply sorted into what a message is made of.
type Page struct {
	// Text holds only paragraphs, code and buttons.
	Text     []chat.Block
	Pictures []chat.Picture
	Files    []chat.File
}

// Fit moves the longest code blocks into files, each leaving a preview, until
// fits accepts the text. If that is not enough, all the text becomes one file.
func Fit(reply chat.Reply, fits func(text []chat.Block) bool) Page {
	whole := sort(reply.Blocks)
	page := whole
	var moved []chat.Code
	for !fits(page.Text) {
		i, code := longestCode(page.Text)
		if i < 0 || len(moved)+len(page.Files)+len(page.Pictures) >= maxFiles {
			return whole.asOneFile(reply.Phrases)
		}
		moved = append(moved, code)
		code.Text = preview(code.Text)
		page.Text = slices.Replace(slices.Clone(page.Text), i, i+1, []chat.Block{code, reply.Phrases.Attached}...)
	}
	// Only now is it sure that the copies are needed.
	for _, code := range moved {
		page.Files = append(page.Files, chat.File{Name: freeName(code.FileName, page.Files), Data: []byte(code.Text)})
	}
	return page
}

func sort(blocks []chat.Block) (page Page) {
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Picture:
			page.Pictures = append(page.Pictures, block)
		case chat.File:
			page.Files = append(page.Files, block)
		case chat.Table:
			page.Text = append(page.Text, Table(block))
		default:
			page.Text = append(page.Text, block)
		}
	}
	return page
}

// longestCode returns the code block that a preview would shorten most, or -1.
func longestCode(blocks []chat.Block) (index int, longest chat.Code) {
	index = -1
	for i, block := range blocks {
		if code, ok := block.(chat.Code); ok && len(code.Text) > len(longest.Text) && preview(code.Text) != code.Text {
			index, longest = i, code
		}
	}
	return index, longest
}

func (p Page) asOneFile(phrases chat.Phrases) Page {
	data := plainBytes(p.Text)
	start := string(data[:min(len(data), (previewSize+1)*utf8.UTFMax)])
	p.Files = append(slices.Clip(p.Files), chat.File{Name: freeName("", p.Files), Data: data})
	buttons := slices.DeleteFunc(slices.Clone(p.Text), func(block chat.Block) bool {
		_, isButtons := block.(chat.Buttons)
		return !isButtons
	})
	p.Text = append([]chat.Block{chat.Code{Text: preview(start)}, phrases.Attached}, buttons...)
	return p
}

// preview returns the first whole lines of a text, or the start of a long one.
func preview(text string) string {
	end, lines := 0, 0
	for line := range strings.Lines(text) {
		if lines++; lines > previewLines || end+len(line) > previewSize {
			break
		}
		end += len(line)
	}
	if end == 0 {
		first, _, _ := strings.Cut(text, "\n")
		return Clip(first, previewSize)
	}
	return text[:end]
}

func freeName(name string, taken []chat.File) string {
	if name == "" {
		name = "reply.txt"
	}
	if !slices.ContainsFunc(taken, func(file chat.File) bool { return file.Name == name }) {
		return name
	}
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, path.Ext(name)), len(taken)+1, path.Ext(name))
}
