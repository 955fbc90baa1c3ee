package statement

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
)

const (
	// pageLength leaves room for a heading and a note in the shortest message of any platform.
	pageLength = 1700
	// markupLength is the most that a platform adds to a span or a block.
	markupLength = 4
	// maxPictures leaves room for files among the ten that a message can have.
	maxPictures = 6
)

// Pages divides a text and then some sections, such as samples, into pages that each fit in
// a message. A section that fits on a page is never divided, and neither is code.
func Pages(text []chat.Block, sections ...[]chat.Block) [][]chat.Block {
	p := &pager{pages: make([][]chat.Block, 1)}
	for _, block := range text {
		p.add(block)
	}
	for _, section := range sections {
		if p.used+length(section...) > pageLength {
			p.turn()
		}
		for _, block := range section {
			p.add(block)
		}
	}
	return p.pages
}

type pager struct {
	pages    [][]chat.Block
	used     int
	pictures int
}

func (p *pager) turn() {
	if p.used > 0 {
		p.pages = append(p.pages, nil)
		p.used = 0
		p.pictures = 0
	}
}

func (p *pager) put(block chat.Block, size int) {
	last := &p.pages[len(p.pages)-1]
	*last = append(*last, block)
	p.used += size
}

func (p *pager) add(block chat.Block) {
	switch block := block.(type) {
	case chat.Paragraph:
		p.addParagraph(slices.Clone(block))
	case chat.Table:
		p.addTable(block)
	case chat.Picture:
		if p.pictures == maxPictures {
			p.turnWithLabel()
		}
		p.pictures++
		p.put(block, 1)
	default:
		p.addWhole(block)
	}
}

func (p *pager) addWhole(block chat.Block) {
	size := length(block)
	if p.used+size > pageLength {
		p.turnWithLabel()
	}
	p.put(block, size)
}

// turnWithLabel takes a short last line along to the next page, since it says what follows it.
func (p *pager) turnWithLabel() {
	const longestLabel = 80
	page := &p.pages[len(p.pages)-1]
	if len(*page) == 0 {
		return
	}
	last := len(*page) - 1
	label, isParagraph := (*page)[last].(chat.Paragraph)
	switch {
	case !isParagraph || length(label) > longestLabel:
		p.turn()
	case last > 0:
		*page = (*page)[:last]
		p.turn()
		p.put(label, length(label))
	}
}

// addTable divides a long table between its rows, with its columns as wide on every page.
func (p *pager) addTable(table chat.Table) {
	aligned := layout.Table(table)
	if length(aligned) <= pageLength {
		p.addWhole(table)
		return
	}
	header, rows, _ := strings.Cut(aligned.Text, "\n")
	if utf8.RuneCountInString(header) > pageLength/4 {
		p.addWhole(table)
		return
	}
	part := header + "\n"
	size := length(chat.Code{Text: part})
	for row := range strings.Lines(rows) {
		if size+utf8.RuneCountInString(row) > pageLength {
			p.addWhole(chat.Code{Text: part})
			part = header + "\n"
			size = length(chat.Code{Text: part})
		}
		part += row
		size += utf8.RuneCountInString(row)
	}
	p.addWhole(chat.Code{Text: part})
}

func (p *pager) addParagraph(paragraph chat.Paragraph) {
	for len(paragraph) > 0 {
		at, fits := bestBreak(paragraph, pageLength-p.used)
		switch {
		case fits:
			p.put(paragraph, length(paragraph))
			return
		case at.gap < paragraphGap && p.used > pageLength/3, at == place{} && p.used > 0:
			// It starts on the next page, where it may fit whole.
		default:
			var head chat.Paragraph
			head, paragraph = divide(paragraph, at)
			p.put(head, length(head))
		}
		p.turn()
	}
}

// place is a position in a paragraph, and the gap that is there.
type place struct {
	span, offset int
	gap          gap
}

// bestBreak returns the last of the widest gaps within some room, unless that would leave
// most of a page empty. It also reports whether the whole paragraph fits.
func bestBreak(paragraph chat.Paragraph, room int) (best place, fits bool) {
	used, bestUsed := 1, 0
	for i, span := range paragraph {
		used += markupLength
		for offset, r := range span.Text {
			here := place{span: i, offset: offset, gap: gapAt(span.Text[offset:])}
			stale := bestUsed < pageLength/4 && used > pageLength*3/4
			atStart := i == 0 && offset == 0
			inLink := span.Kind == chat.LinkSpan && offset > 0 && best != place{}
			afterBreak := offset > 0 && span.Text[offset-1] == '\n'
			if (here.gap >= best.gap || stale && here.gap > noGap) && !atStart && !inLink && !afterBreak {
				best = here
				bestUsed = used
			}
			used += runeLength(r)
			if used > room {
				return best, false
			}
		}
	}
	return best, true
}

func gapAt(text string) gap {
	switch {
	case strings.HasPrefix(text, "\n\n"):
		return paragraphGap
	case text[0] == '\n':
		return lineGap
	case text[0] == ' ':
		return spaceGap
	}
	return noGap
}

// divide cuts a paragraph, without the gap that is at the cut. The rest takes over the paragraph's spans.
func divide(paragraph chat.Paragraph, at place) (head, rest chat.Paragraph) {
	cut := paragraph[at.span]
	head = append(head, paragraph[:at.span]...)
	if at.offset > 0 {
		head = append(head, chat.Span{Kind: cut.Kind, Text: cut.Text[:at.offset]})
	}
	rest = paragraph[at.span:]
	rest[0].Text = strings.TrimLeft(strings.TrimPrefix(cut.Text[at.offset:], " "), "\n")
	if rest[0].Text == "" {
		rest = rest[1:]
	}
	return head, rest
}

// length is the most characters that some blocks take in any platform's markup.
func length(blocks ...chat.Block) (total int) {
	for _, block := range blocks {
		paragraph, isParagraph := block.(chat.Paragraph)
		if !isParagraph {
			total += layout.Length([]chat.Block{block}) + 4*markupLength
			continue
		}
		total++
		for _, span := range paragraph {
			total += markupLength
			for _, r := range span.Text {
				total += runeLength(r)
			}
		}
	}
	return total
}

// runeLength allows for a backslash before a sign that markup could use.
func runeLength(r rune) int {
	if r < utf8.RuneSelf && (unicode.IsPunct(r) || unicode.IsSymbol(r)) && !strings.ContainsRune(".,;()'\"?!=+", r) {
		return 2
	}
	return 1
}
