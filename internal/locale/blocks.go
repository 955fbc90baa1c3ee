package locale

import (
	"moobot/internal/chat"
	"moobot/solver"
)

// Paragraphs words each text as a paragraph of its own.
func (p Printer) Paragraphs(texts ...solver.Text) (blocks []chat.Block) {
	for _, text := range texts {
		blocks = append(blocks, p.Paragraph(text))
	}
	return blocks
}

// Reply words texts as a reply that holds nothing else.
func (p Printer) Reply(texts ...solver.Text) chat.Reply {
	return chat.Reply{Blocks: p.Paragraphs(texts...)}
}

// Lines words texts as one paragraph with a line for each.
func (p Printer) Lines(texts ...solver.Text) (paragraph chat.Paragraph) {
	for i, text := range texts {
		if i > 0 {
			paragraph = append(paragraph, chat.Plain("\n"))
		}
		paragraph = append(paragraph, p.Paragraph(text)...)
	}
	return paragraph
}

// Bold words a text as a paragraph in bold.
func (p Printer) Bold(text solver.Text) chat.Paragraph {
	return chat.Paragraph{chat.Bold(p.Plain(text))}
}

// Section words a step of a trace or a question, without its figure.
func (p Printer) Section(section solver.Section) (blocks []chat.Block) {
	if section.Title.Key != "" {
		blocks = append(blocks, p.Bold(section.Title))
	}
	blocks = append(blocks, p.Paragraphs(section.Lines...)...)
	if len(section.Table.Rows) > 0 {
		table := chat.Table{Header: p.cells(section.Table.Header)}
		for _, row := range section.Table.Rows {
			table.Rows = append(table.Rows, p.cells(row))
		}
		blocks = append(blocks, table)
	}
	if section.Code != "" {
		blocks = append(blocks, chat.Code{Text: section.Code})
	}
	return blocks
}

func (p Printer) cells(row []solver.Text) (words []string) {
	for _, cell := range row {
		words = append(words, p.Plain(cell))
	}
	return words
}
