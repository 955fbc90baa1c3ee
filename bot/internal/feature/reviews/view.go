package reviews

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/internal/study/review"
	"moobot/solver"
)

func codeHeading(c dispatch.Call, code review.Code) chat.Paragraph {
	title := solver.Say("solutions.unjudged")
	if code.Judged {
		title = solver.Say("solutions.accepted")
	}
	return c.Paragraph(title.Nest("problem", c.Catalog.Name(code.Task)).With("name", code.AuthorName))
}

// inLanguageOf shows some text as a piece of code.
func inLanguageOf(code review.Code, text string) chat.Code {
	if l := language.FindAny(code.Language); l != nil {
		return chat.Code{Text: text, Language: l.Extension(), FileName: "solution." + l.Extension()}
	}
	return chat.Code{Text: text, FileName: "solution.txt"}
}

func numbered(code review.Code) chat.Code {
	return inLanguageOf(code, code.Numbered(1, len(code.Lines())))
}

func languageName(code review.Code) string {
	if l := language.FindAny(code.Language); l != nil {
		return l.Name
	}
	return "-"
}

// commentLine is for a comment that is shown below all of the code.
func commentLine(c dispatch.Call, code review.Code, comment review.Comment) chat.Paragraph {
	said := solver.Say("review.said")
	if comment.By == code.Author && comment.To != "" {
		said = solver.Say("review.said_to").With("to", comment.ToName)
	}
	return c.Paragraph(said.With("name", comment.ByName).With("text", comment.Text))
}

// quoted shows a comment with the lines that it names, each before what is said of them.
func quoted(code review.Code, comment review.Comment) (blocks []chat.Block) {
	const mostLines, mostQuotes = 6, 10
	quotes, lines := 0, len(code.Lines())
	for _, note := range comment.Notes() {
		if note.IsIn(lines) && quotes < mostQuotes {
			quotes++
			blocks = append(blocks, inLanguageOf(code, code.Numbered(note.First, min(note.Last, note.First+mostLines-1))))
		}
		blocks = append(blocks, chat.Paragraph{chat.Plain(note.Text)})
	}
	return blocks
}

func commentButton(ctx context.Context, c dispatch.Call, code review.Code) chat.Buttons {
	return c.FormButton(ctx, solver.Say("review.button.comment"), commentRoute.To(commentArgs{Code: code.ID}))
}

func replyButton(ctx context.Context, c dispatch.Call, code review.Code, to review.Comment) chat.Buttons {
	label := solver.Say("review.button.reply").With("name", solver.Clip(to.ByName, 24))
	return c.FormButton(ctx, label, commentRoute.To(commentArgs{Code: code.ID, To: string(to.By)}))
}
