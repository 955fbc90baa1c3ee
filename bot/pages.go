package bot

import (
	"context"
	"slices"
	"strconv"

	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/solver"
)

const (
	pageArg = "page"
	// pageLength is about two screens of a phone, and with its markup still fits
	// in one message everywhere.
	pageLength = 1500
)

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

func paginate(c *call, trace solver.Trace) []page {
	var p pager
	for _, section := range trace {
		blocks := sectionBlocks(c, section)
		size := layout.Length(blocks)
		if p.continued = nil; len(p.pages) == 0 || section.Figure != nil || size <= pageLength && p.length+size > pageLength {
			p.turn()
			p.pages[len(p.pages)-1].figure = section.Figure
		}
		for i, block := range blocks {
			// A heading stays with the start of what follows it.
			if i == 0 && len(blocks) > 1 && size > pageLength && p.length > pageLength*2/3 {
				p.turn()
			}
			if p.add(block); i == 0 && section.Title.Key != "" {
				p.continued = []chat.Block{c.Paragraph(solver.Say("page.continued").Nest("title", section.Title))}
			}
		}
	}
	return p.pages
}

func (p *pager) turn() {
	p.pages, p.length = append(p.pages, page{blocks: slices.Clone(p.continued)}), layout.Length(p.continued)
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
	last := &p.pages[len(p.pages)-1]
	last.blocks, p.length = append(last.blocks, block), p.length+size
}

func sectionBlocks(c *call, section solver.Section) (blocks []chat.Block) {
	if section.Title.Key != "" {
		blocks = append(blocks, chat.Paragraph{chat.Bold(c.Plain(section.Title))})
	}
	blocks = append(blocks, c.say(section.Lines...).Blocks...)
	if len(section.Table.Rows) > 0 {
		cells := func(row []solver.Text) (words []string) {
			for _, cell := range row {
				words = append(words, c.Plain(cell))
			}
			return words
		}
		table := chat.Table{Header: cells(section.Table.Header)}
		for _, row := range section.Table.Rows {
			table.Rows = append(table.Rows, cells(row))
		}
		blocks = append(blocks, table)
	}
	if section.Code != "" {
		blocks = append(blocks, chat.Code{Text: section.Code})
	}
	return blocks
}

// pageIndex returns the page that the call asks for, from 0.
func (c *call) pageIndex(pages int) int {
	number, _ := strconv.Atoi(c.args.Get(pageArg))
	return min(max(number, 1), pages) - 1
}

// pageButtons lead from one page to the others.
func (b *Bot) pageButtons(ctx context.Context, c *call, index, pages int) chat.Buttons {
	to := func(label solver.Text, target int, shown bool) chat.Buttons {
		if !shown {
			return nil
		}
		return b.again(ctx, c, label, arg(pageArg, strconv.Itoa(target+1)))
	}
	return slices.Concat(
		to(solver.Say("page.first"), 0, index > 1),
		to(solver.Say("page.previous"), index-1, index > 0),
		to(solver.Say("page.next"), index+1, index < pages-1),
		to(solver.Say("page.last"), pages-1, index < pages-2))
}
