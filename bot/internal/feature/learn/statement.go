package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/locale"
	"moobot/internal/statement"
	"moobot/solver"
)

// showStatement shows the page that the call asks for. The first may be public, and the others are private.
func showStatement(ctx context.Context, c dispatch.Call, problem *catalog.Problem, typed string) (chat.Reply, error) {
	s, err := problem.Statement(ctx, c.Lang)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.About(problem)
	text := textBlocks(c, problem, s)
	pages := statement.Pages(text, slices.Concat(
		[][]chat.Block{append(linkBlocks(s.Link), noteBlocks(c.Printer, s.Limits)...)},
		sampleSections(c.Printer, s.Samples, text),
		[][]chat.Block{noteBlocks(c.Printer, s.Notes...)})...)
	index := c.PageIndex(len(pages))
	page, err := withPictures(ctx, c, s.Document, pages[index])
	if err != nil {
		return chat.Reply{}, err
	}
	heading := c.Bold(problem.Name)
	if len(pages) > 1 {
		heading = append(heading, c.Paragraph(solver.Say("page.number").Num("page", index+1).Num("pages", len(pages)))...)
	}
	blocks := slices.Concat([]chat.Block{heading}, page, c.Paragraphs(c.Catalog.Clash(problem, typed)...))
	buttons := slices.Concat(c.PageButtons(ctx, index, len(pages)), statementButtons(ctx, c, problem))
	if s.Document != nil && strings.TrimSpace(layout.PlainText(text)) != strings.TrimSpace(s.Document.Text) {
		buttons = append(buttons, fileButton(ctx, c, solver.Say("statement.original"), "")...)
	}
	return chat.Reply{Blocks: chat.WithButtons(blocks, buttons), Private: c.TurnsPage(), Replace: c.TurnsPage()}, nil
}

func textBlocks(c dispatch.Call, problem *catalog.Problem, s catalog.Statement) []chat.Block {
	switch {
	case problem.Link != "": // the link says it all
		return nil
	case s.IsMissing():
		return c.Paragraphs(solver.Say("folder.no_statement").With("id", c.Catalog.TypedName(problem.Ref)))
	case s.Document != nil:
		return statement.Read(s.Document.Source, c.Printer)
	case s.File.Name != "":
		return []chat.Block{c.Paragraph(s.Text), s.File}
	}
	return c.Paragraphs(s.Text)
}

func linkBlocks(address string) []chat.Block {
	if address == "" {
		return nil
	}
	return []chat.Block{chat.Paragraph{{Kind: chat.LinkSpan, Text: address}}}
}

// sampleSections leaves out the samples that the text shows itself.
func sampleSections(p locale.Printer, samples []catalog.Sample, text []chat.Block) (sections [][]chat.Block) {
	shown := samplesIn(text)
	for i, sample := range samples {
		if shown[trimmed(sample)] {
			continue
		}
		input, output := solver.Say("problem.sample_input"), solver.Say("problem.sample_output")
		suffix := ".txt"
		if len(samples) > 1 {
			input = solver.Say("statement.sample_input").Num("number", i+1)
			output = solver.Say("statement.sample_output").Num("number", i+1)
			suffix = fmt.Sprintf("%d.txt", i+1)
		}
		section := []chat.Block{p.Paragraph(input), chat.Code{Text: sample.Input, FileName: "input" + suffix}}
		if sample.Output != "" {
			section = append(section, p.Paragraph(output), chat.Code{Text: sample.Output, FileName: "output" + suffix})
		}
		sections = append(sections, section)
	}
	return sections
}

// samplesIn takes each block of code for an input, and the next for its output.
func samplesIn(text []chat.Block) map[catalog.Sample]bool {
	samples := map[catalog.Sample]bool{}
	var previous string
	for _, block := range text {
		if code, ok := block.(chat.Code); ok {
			samples[trimmed(catalog.Sample{Input: previous, Output: code.Text})] = true
			previous = code.Text
		}
	}
	return samples
}

func trimmed(s catalog.Sample) catalog.Sample {
	return catalog.Sample{Input: strings.TrimSpace(s.Input), Output: strings.TrimSpace(s.Output)}
}
