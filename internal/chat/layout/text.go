// Package layout is the part of rendering that is the same everywhere: aligning
// tables, and moving what does not fit into files. It knows no platform's
// markup or limits.
package layout

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"moobot/internal/chat"
)

// Visible replaces the characters that a display would obey rather than show.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t':
			return r
		case r == '\r':
			return -1
		case r < ' ':
			return '␀' + r
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

var unsafeInLink = regexp.MustCompile("[\\s<>`*|\\\\\"@]")

// Link encodes the characters that could end a link and begin markup. That includes
// @, so that what stands before it cannot pass for the site's name.
func Link(address string) string {
	return unsafeInLink.ReplaceAllStringFunc(address, func(found string) string { return fmt.Sprintf("%%%02X", found) })
}

// Clip shortens a text to at most limit characters, the last an ellipsis.
func Clip(text string, limit int) string {
	if len(text) <= limit*utf8.UTFMax && utf8.RuneCountInString(text) <= limit {
		return text
	}
	return fmt.Sprintf("%.*s…", limit-1, text)
}

// widths is fixed, since the reader's font does not follow this process's locale.
var widths = &runewidth.Condition{StrictEmojiNeutral: true}

// Width returns the columns that a text takes in a fixed-width font.
func Width(text string) int { return widths.StringWidth(text) }

// widestColumn bounds the padding, which one long cell would otherwise add to every row.
// A wider cell pushes the rest of its own row along.
const widestColumn = 200

// Table aligns a table's columns, counting a Hangul syllable as two.
func Table(table chat.Table) chat.Code {
	rows := append([][]string{table.Header}, table.Rows...)
	var columns []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(columns) {
				columns = append(columns, 0)
			}
			columns[i] = max(columns[i], min(Width(cell), widestColumn))
		}
	}
	const phoneColumns = 40
	gap, total := "  ", 0
	for _, width := range columns {
		total += width + len(gap)
	}
	if total > phoneColumns+len(gap) {
		gap = " "
	}
	var text strings.Builder
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(widths.FillRight(cell, columns[i]) + gap)
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return chat.Code{Text: text.String(), FileName: "table.txt"}
}

// PlainText returns the words of blocks without any styles.
func PlainText(blocks []chat.Block) string { return string(plainBytes(blocks)) }

// plainBytes allocates once, since the blocks can come to megabytes.
func plainBytes(blocks []chat.Block) []byte {
	var parts []string
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Paragraph:
			parts = append(parts, block.String())
		case chat.Code:
			parts = append(parts, strings.TrimSuffix(block.Text, "\n"))
		case chat.Table:
			parts = append(parts, strings.TrimSuffix(Table(block).Text, "\n"))
		}
	}
	size := 0
	for _, part := range parts {
		size += len(part) + 1
	}
	text := make([]byte, 0, size)
	for _, part := range parts {
		text = append(append(text, part...), '\n')
	}
	return text
}

// Length counts the characters of paragraphs, code and tables, before any markup. It is
// a quick way to rule out a long text.
func Length(blocks []chat.Block) (length int) {
	for _, block := range blocks {
		switch block := block.(type) {
		case chat.Paragraph:
			length += utf8.RuneCountInString(block.String())
		case chat.Code:
			length += utf8.RuneCountInString(block.Text)
		case chat.Table:
			length += utf8.RuneCountInString(Table(block).Text)
		}
	}
	return length
}

// Quoted returns a paragraph without styles, but with backticks round its code.
func Quoted(paragraph chat.Paragraph) string {
	var text strings.Builder
	for _, span := range paragraph {
		if span.Kind == chat.CodeSpan || span.Kind == chat.CommandSpan {
			text.WriteString("`" + span.String() + "`")
		} else {
			text.WriteString(span.String())
		}
	}
	return text.String()
}
