package statement

import (
	"moobot/internal/chat"
	"moobot/internal/statement/tex"
	"moobot/solver"
)

var spanKinds = map[tex.Style]chat.SpanKind{
	tex.Roman:      chat.PlainSpan,
	tex.Emphasised: chat.BoldSpan, // a reply has no italics
	tex.Typewriter: chat.CodeSpan,
}

var sectionNames = map[string]solver.Text{
	tex.InputSection:       solver.Say("statement.section.input"),
	tex.OutputSection:      solver.Say("statement.section.output"),
	tex.InteractionSection: solver.Say("statement.section.interaction"),
	tex.ScoringSection:     solver.Say("statement.section.scoring"),
	tex.ConstraintsSection: solver.Say("statement.section.constraints"),
	tex.ExamplesSection:    solver.Say("statement.section.examples"),
	tex.NoteSection:        solver.Say("statement.section.note"),
}

func readLaTeX(b *builder, source string) error {
	var include tex.Include
	if b.source.Files != nil {
		include = b.source.Files.Include
	}
	nodes, err := tex.Read(source, include)
	for _, node := range nodes {
		addNode(b, node)
	}
	return err
}

func addNode(b *builder, node tex.Node) {
	switch node.Kind {
	case tex.LineBreak:
		b.separate(lineGap)
	case tex.ParagraphBreak:
		b.separate(paragraphGap)
	case tex.Title, tex.Heading:
		b.heading(node.Text)
	case tex.Section:
		b.heading(b.words.Plain(sectionNames[node.Text]))
	case tex.BulletList:
		b.startList(bullets)
	case tex.NumberedList:
		b.startList(1)
	case tex.Item:
		b.item(node.Text)
	case tex.ListEnd:
		b.endList()
	case tex.Code:
		b.code(node.Text, "")
	case tex.Table:
		b.table(node.Rows)
	case tex.Picture:
		b.picture(node.Text, "")
	case tex.FigureCaption:
		addLabel(b, solver.Say("statement.figure").With("number", node.Text))
	case tex.TableCaption:
		addLabel(b, solver.Say("statement.table").With("number", node.Text))
	case tex.Link:
		b.link(node.Text)
	case tex.SampleInput:
		addLabel(b, solver.Say("problem.sample_input"))
		b.code(node.Text, "")
	case tex.SampleOutput:
		addLabel(b, solver.Say("problem.sample_output"))
		b.code(node.Text, "")
	default:
		addText(b, spanKinds[node.Style], node.Text)
	}
}

func addLabel(b *builder, label solver.Text) {
	b.separate(lineGap)
	b.say(label)
	b.separate(spaceGap)
}

// addText keeps the spaces within \verb.
func addText(b *builder, kind chat.SpanKind, text string) {
	if kind == chat.CodeSpan && text != " " {
		b.literal(kind, text)
	} else {
		b.text(kind, text)
	}
}
