package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/chat/layout"
	"moobot/internal/locale"
	"moobot/internal/locale/authored"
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
	lesson, err := problem.Lesson(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	drawn, err := c.Draw(ctx, "example.png", s.Figure)
	if err != nil || c.WantsPicture() && drawn != nil {
		return chat.Reply{Blocks: drawn, Private: true}, err
	}
	text := append(textBlocks(c, problem, s), drawn...)
	pages := statement.Pages(text, slices.Concat(
		partSections(c.Printer, s.Parts),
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
	buttons := slices.Concat(c.PageButtons(ctx, index, len(pages)), taught{problem, lesson}.buttons(ctx, c), practiceButtons(ctx, c, problem))
	if s.Starters != nil {
		buttons = append(buttons, c.Button(ctx, solver.Say("typed.starter.button"), starterRoute.To(route.ProblemArgs{Problem: c.Key(problem)}))...)
	} else if s.Document != nil && strings.TrimSpace(layout.PlainText(text)) != strings.TrimSpace(s.Document.Text) {
		buttons = append(buttons, fileButton(ctx, c, solver.Say("statement.original"), "")...)
	}
	return chat.Reply{Blocks: chat.WithButtons(blocks, buttons), Private: c.TurnsPage(), Replace: c.TurnsPage()}, nil
}

func practiceButtons(ctx context.Context, c dispatch.Call, problem *catalog.Problem) (buttons chat.Buttons) {
	key := c.Key(problem)
	if problem.Can(catalog.Tracing) {
		buttons = append(buttons, c.Button(ctx, solver.Say("problem.button.sample"), route.Explain.To(route.InputArgs{Problem: key}))...)
	}
	if !problem.HasCommand {
		buttons = append(buttons, c.Button(ctx, solver.Say("folder.submit"), route.Submit.To(route.SubmitArgs{Problem: key}))...)
	}
	return buttons
}

func partSections(p locale.Printer, parts []catalog.Part) (sections [][]chat.Block) {
	for _, part := range parts {
		var blocks []chat.Block
		for _, section := range part.Sections {
			if section.Lines != nil {
				blocks = append(blocks, p.Lines(section.Lines...))
			}
			if section.Code != "" {
				blocks = append(blocks, chat.Code{Text: section.Code, FileName: "example.txt"})
			}
		}
		sections = append(sections, append(blocks, statement.Read(part.Comment, p)...))
	}
	return sections
}

func noteBlocks(p locale.Printer, notes ...catalog.Note) (blocks []chat.Block) {
	for _, note := range notes {
		switch {
		case note.Text.IsZero():
		case note.Label.IsZero():
			blocks = append(blocks, prose(p, note.Text)...)
		default:
			blocks = append(blocks, slices.Concat(p.Bold(note.Label), chat.Paragraph{chat.Plain(" ")}, p.Paragraph(note.Text)))
		}
	}
	return blocks
}

// prose words a text, which if a problem's author wrote it may have lists, code and formulas.
func prose(p locale.Printer, text solver.Text) []chat.Block {
	if written := authored.Of(text); written != nil {
		return statement.Read(statement.Source{Name: "lesson.md", Text: written.In(string(p.Lang))}, p)
	}
	return p.Paragraphs(text)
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
