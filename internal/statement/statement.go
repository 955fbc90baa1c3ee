// Package statement turns a problem's text, in LaTeX, Markdown or neither, into a reply's
// blocks, and divides those into pages. What it cannot convert stays as written.
package statement

import (
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/solver"
)

// MaxText is the longest text that is converted, in bytes. It makes about 40 pages.
const MaxText = 64 << 10

// Source is a text and the files that it may name.
type Source struct {
	// Name's extension says how the text is written: .tex, .md or, for plain text, any other.
	Name string
	// Text is at most MaxText.
	Text string
	// Title is shown above it, so a first heading that only repeats it is left out.
	Title string
	// Files may be nil.
	Files Files
}

// Files are those beside a text, by the names that the text uses.
type Files interface {
	// Picture returns a picture's full name, or "" if there is none.
	Picture(name string) string
	// Include returns a text, and whether there is one.
	Include(name string) (text string, found bool)
}

// Read converts a text. Its pictures have only a name and an alt text, so that only those of the page
// that is shown need to be read.
func Read(source Source, words locale.Printer) []chat.Block {
	text := norm.NFC.String(strings.ReplaceAll(source.Text, "\r\n", "\n"))
	b := newBuilder(source, words)
	var err error
	switch extension := strings.ToLower(path.Ext(source.Name)); {
	case extension == ".tex":
		err = readLaTeX(b, text)
	case extension == ".md":
		err = readMarkdown(b, text, wrapped)
	case markdownSign.MatchString(text):
		err = readMarkdown(b, text, typed)
	default:
		readPlain(b, text)
	}
	if err != nil || b.size > maxOutput {
		return []chat.Block{words.Paragraph(solver.Say("statement.as_written")), chat.Paragraph{chat.Plain(text)}}
	}
	return b.finish()
}
