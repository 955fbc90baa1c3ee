package terminal

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

// print saves a reply's files, shows it, and numbers its buttons for the next message.
func (a *Adapter) print(out io.Writer, reply chat.Reply, end string) error {
	blocks := slices.Clone(reply.WithoutPicture().Blocks)
	if reply.Form != nil {
		blocks = append(slices.DeleteFunc(blocks, isButtons), prompt(reply.Form.Fields[len(a.filled)])...)
		if a.typing && a.wantsLines() {
			blocks = slices.Insert(blocks, len(blocks)-1, chat.Block(reply.Phrases.EndOfText))
		}
	}
	a.buttons = nil
	for i, block := range blocks {
		var err error
		switch block := block.(type) {
		case chat.Buttons:
			a.buttons = append(a.buttons, block...)
		case chat.Picture:
			blocks[i], err = a.saved(block.Name, block.PNG, block.Alt+"\n")
		case chat.File:
			blocks[i], err = a.saved(block.Name, block.Data, "")
		}
		if err != nil {
			return err
		}
	}
	if a.buttons != nil {
		a.lasting = a.buttons
	}
	_, err := io.WriteString(out, render(blocks, a.styled)+end)
	return err
}

func prompt(field chat.Field) (blocks []chat.Block) {
	if field.Value != "" {
		blocks = append(blocks, chat.Code{Text: field.Value})
	}
	for _, choice := range field.Choices {
		blocks = append(blocks, chat.Paragraph{chat.Bold(choice.Value), chat.Plain(": " + choice.Label)})
	}
	return append(blocks, chat.Paragraph{chat.Bold(field.Label + ":")})
}

// saved writes a file under a name that its content decides, so that nothing
// else is overwritten, and returns the line that names it.
func (a *Adapter) saved(name string, data []byte, caption string) (chat.Block, error) {
	extension, sum := filepath.Ext(name), sha256.Sum256(data)
	path, err := a.save(fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, extension), sum[:4], extension), data)
	return chat.Paragraph{chat.Plain(caption + path)}, err
}

func (a *Adapter) save(name string, data []byte) (path string, err error) {
	if a.opts.Dir == "" || os.MkdirAll(a.opts.Dir, 0o700) != nil {
		if a.opts.Dir, err = os.MkdirTemp("", "moobot-"); err != nil {
			return "", err
		}
	}
	path = filepath.Join(a.opts.Dir, filepath.Base(name))
	return path, os.WriteFile(path, data, 0o600)
}

// render writes text, code and buttons. The only control sequences in the result
// are its own, and only if styled.
func render(blocks []chat.Block, styled bool) string {
	const bold, dim, cyan = "1", "2", "36"
	style := func(code, text, plain string) string {
		if styled {
			return "\x1b[" + code + "m" + text + "\x1b[0m"
		}
		return plain
	}
	var out strings.Builder
	buttons := 0
	for _, block := range blocks {
		if table, ok := block.(chat.Table); ok {
			block = layout.Table(table)
		}
		switch block := block.(type) {
		case chat.Paragraph:
			for _, span := range block {
				switch text := layout.Visible(span.String()); span.Kind {
				case chat.BoldSpan:
					out.WriteString(style(bold, text, text))
				case chat.CodeSpan, chat.CommandSpan:
					out.WriteString(style(cyan, text, "`"+text+"`"))
				default:
					out.WriteString(text)
				}
			}
		case chat.Code:
			text, fence := strings.TrimSuffix(layout.Visible(block.Text), "\n"), "```"
			for strings.Contains(text, fence) {
				fence += fence
			}
			out.WriteString(style(dim, fence, fence) + "\n" + text + "\n" + style(dim, fence, fence))
		case chat.Buttons:
			labels := make([]string, len(block))
			for i, button := range block {
				buttons++
				number := fmt.Sprintf("[%d]", buttons)
				labels[i] = style(cyan, number, number) + " " + layout.Visible(button.Label)
			}
			out.WriteString(strings.Join(labels, "  "))
		}
		out.WriteByte('\n')
	}
	return out.String()
}
