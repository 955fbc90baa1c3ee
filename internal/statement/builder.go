package statement

import (
	"net/url"
	"path"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/solver"
)

const (
	// maxOutput bounds what a text may grow to, as when it refers to one long address many times.
	maxOutput = 8 * MaxText
	// maxIndent is the deepest list that is indented further.
	maxIndent = 4
	// indent is of spaces that no platform trims or takes for markup.
	indent = "\u2003"
	// longestName bounds what is quoted of a picture's name or alt text.
	longestName = 200
)

// gap is what separates two pieces of text. Where gaps meet, the widest is kept.
type gap int

const (
	noGap gap = iota
	spaceGap
	lineGap
	paragraphGap
)

// builder collects blocks. Successive paragraphs make one block with empty lines in it,
// since a reply has none between its blocks.
type builder struct {
	source Source
	words  locale.Printer

	blocks []chat.Block
	spans  chat.Paragraph
	// open is the last span, which grows while its kind stays the same.
	open     strings.Builder
	openKind chat.SpanKind
	// pending goes before the next text, but is no wider than widest.
	pending, widest gap
	// lists hold each open list's next number, or bullets.
	lists []int
	size  int
}

// bullets stands for the number of a list that has none.
const bullets = -1

func newBuilder(source Source, words locale.Printer) *builder {
	return &builder{source: source, words: words}
}

func (b *builder) separate(g gap) { b.pending = max(b.pending, g) }

// text adds running text, in which any white space is one space.
func (b *builder) text(kind chat.SpanKind, text string) {
	for text != "" {
		end := strings.IndexAny(text, " \t\n")
		if end < 0 {
			b.literal(kind, text)
			return
		}
		b.literal(kind, text[:end])
		b.separate(spaceGap)
		text = text[end+1:]
	}
}

// literal adds text as it is.
func (b *builder) literal(kind chat.SpanKind, text string) {
	if text == "" {
		return
	}
	switch min(b.pending, b.widest) {
	case noGap:
	case spaceGap:
		if kind == b.openKind && kind != chat.LinkSpan {
			b.write(kind, " ")
		} else {
			b.write(chat.PlainSpan, " ")
		}
	case lineGap:
		b.write(chat.PlainSpan, "\n"+b.indentation())
	case paragraphGap:
		b.write(chat.PlainSpan, "\n\n")
	}
	b.write(kind, text)
	b.pending = noGap
	b.widest = paragraphGap
	if len(b.lists) > 0 {
		b.widest = lineGap
	}
}

func (b *builder) indentation() string { return strings.Repeat(indent, min(len(b.lists), maxIndent)) }

func (b *builder) write(kind chat.SpanKind, text string) {
	b.size += len(text)
	if b.size > maxOutput {
		return
	}
	if kind != b.openKind || kind == chat.LinkSpan {
		b.closeSpan()
	}
	b.openKind = kind
	b.open.WriteString(text)
}

func (b *builder) closeSpan() {
	if b.open.Len() > 0 {
		b.spans = append(b.spans, chat.Span{Kind: b.openKind, Text: b.open.String()})
		b.open.Reset()
	}
}

func (b *builder) closeParagraph() {
	b.closeSpan()
	if b.spans != nil {
		b.blocks = append(b.blocks, b.spans)
		b.spans = nil
	}
	b.widest = noGap
}

func (b *builder) block(block chat.Block) {
	b.closeParagraph()
	b.blocks = append(b.blocks, block)
}

func (b *builder) finish() []chat.Block {
	b.closeParagraph()
	return b.blocks
}

// say adds words of the bot's own.
func (b *builder) say(text solver.Text) {
	for _, span := range b.words.Paragraph(text) {
		b.text(span.Kind, span.Text)
	}
}

// heading has what follows it on the next line, so that no page ends between them.
func (b *builder) heading(text string) {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" || b.size == 0 && strings.EqualFold(text, b.source.Title) {
		return
	}
	b.separate(paragraphGap)
	b.literal(chat.BoldSpan, text)
	b.separate(lineGap)
	b.widest = lineGap
}

// startList takes the first number, or bullets.
func (b *builder) startList(first int) {
	b.lists = append(b.lists, first)
}

func (b *builder) endList() {
	if len(b.lists) == 0 {
		return
	}
	b.lists = b.lists[:len(b.lists)-1]
	if len(b.lists) == 0 && b.widest != noGap {
		b.widest = paragraphGap
	}
	b.separate(paragraphGap)
}

// item starts a line of a list. A label takes the place of its bullet or number.
func (b *builder) item(label string) {
	level := len(b.lists) - 1
	marker := chat.Plain("•")
	if label != "" {
		marker = chat.Bold(label)
	} else if level >= 0 && b.lists[level] != bullets {
		marker.Text = strconv.Itoa(b.lists[level]) + "."
		b.lists[level]++
	}
	if b.widest != noGap {
		b.write(chat.PlainSpan, "\n")
	}
	b.write(chat.PlainSpan, strings.TrimPrefix(b.indentation(), indent))
	b.write(marker.Kind, marker.Text)
	b.pending = spaceGap
	b.widest = spaceGap
}

func (b *builder) code(text, language string) {
	text = strings.TrimRight(text, " \t\n")
	if first, rest, found := strings.Cut(text, "\n"); found && strings.TrimSpace(first) == "" {
		text = rest
	}
	if text != "" {
		b.size += len(text)
		b.block(chat.Code{Text: text + "\n", Language: language})
	}
}

func (b *builder) table(rows [][]string) {
	for _, row := range rows {
		for _, cell := range row {
			b.size += len(cell)
		}
	}
	if len(rows) > 0 {
		b.block(chat.Table{Header: rows[0], Rows: rows[1:]})
	}
}

// link adds an address, which can be followed only if it is a web page's.
func (b *builder) link(address string) {
	if isWeb(address) {
		b.literal(chat.LinkSpan, address)
	} else {
		b.literal(chat.CodeSpan, address)
	}
}

func isWeb(address string) bool {
	return strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
}

// picture marks a picture's place, since a message shows its pictures below all its text.
// One on the web is never fetched.
func (b *builder) picture(name, alt string) {
	if unescaped, err := url.PathUnescape(name); err == nil && !isWeb(name) {
		name = unescaped
	}
	var found string
	if b.source.Files != nil && !isWeb(name) && b.size <= maxOutput {
		found = b.source.Files.Picture(name)
	}
	b.separate(paragraphGap)
	switch {
	case isWeb(name):
		b.say(solver.Say("statement.picture_link"))
		b.separate(spaceGap)
		b.link(name)
	case found == "":
		b.say(solver.Say("statement.picture_missing").With("name", solver.Clip(name, longestName)))
	default:
		b.say(solver.Say("statement.picture").With("name", path.Base(found)))
	}
	b.separate(spaceGap)
	b.text(chat.PlainSpan, alt)
	if found != "" {
		b.block(chat.Picture{Name: found, Alt: alt})
	}
	b.separate(lineGap)
}
