package learn

import (
	"slices"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/locale"
	"moobot/solver"
)

// pageLength is about two screens of a phone, and with its markup still fits
// in one message everywhere.
const pageLength = 1500

// page is as much of a trace as is shown at once.
type page struct {
	blocks []chat.Block
	figure *solver.Figure
}

// pager fills pages. A section that fits on a page is never split, and a longer
// one is split between lines or rows.
type pager struct {
	pages  []page
	length int
	// continued heads a page that starts in the middle of a section.
	continued []chat.Block
}

func paginate(words locale.Printer, trace solver.Trace) []page {
	var p pager
	for _, section := range trace {
		p.addSection(words, section)
	}
	return p.pages
}

func (p *pager) addSection(words locale.Printer, section solver.Section) {
	blocks := words.Section(section)
	size := layout.Length(blocks)
	p.continued = nil
	if len(p.pages) == 0 || section.Figure != nil || size <= pageLength && p.length+size > pageLength {
		p.turn()
		p.last().figure = section.Figure
	}
	// A heading stays with the start of what follows it.
	if len(blocks) > 1 && size > pageLength && p.length > pageLength*2/3 {
		p.turn()
	}
	for i, block := range blocks {
		p.add(block)
		if i == 0 && section.Title.Key != "" {
			p.continued = words.Paragraphs(solver.Say("page.continued").Nest("title", section.Title))
		}
	}
}

func (p *pager) last() *page { return &p.pages[len(p.pages)-1] }

func (p *pager) turn() {
	p.pages = append(p.pages, page{blocks: slices.Clone(p.continued)})
	p.length = layout.Length(p.continued)
}

func (p *pager) add(block chat.Block) {
	size := layout.Length([]chat.Block{block})
	if table, ok := block.(chat.Table); ok && p.length+size > pageLength && len(table.Rows) > 1 {
		// Rows differ a little in length, so this leaves one spare.
		fitting := max((pageLength-p.length)*(len(table.Rows)+1)/size-2, 1)
		p.add(chat.Table{Header: table.Header, Rows: table.Rows[:fitting]})
		p.turn()
		p.add(chat.Table{Header: table.Header, Rows: table.Rows[fitting:]})
		return
	}
	if p.length > 0 && p.length+size > pageLength {
		p.turn()
	}
	p.last().blocks = append(p.last().blocks, block)
	p.length += size
}
