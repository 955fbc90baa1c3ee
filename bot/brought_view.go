package bot

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/solver"
)

const (
	// longestShown is the longest statement that is shown as text, and not attached.
	longestShown = 1300
	mostFound    = 10
)

// search returns the problems whose names hold a query, a space's own first, and how many there are.
func (b *Bot) search(ctx context.Context, c *call, query string, most int) (found []brought, total int) {
	found = slices.DeleteFunc(b.uploads(ctx, c), func(u brought) bool {
		return slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool { return !strings.Contains(strings.ToLower(u.ID+" "+u.Title), word) })
	})
	entries, total := b.library.Search(query, most)
	total += len(found)
	for _, entry := range entries {
		found = append(found, brought{Entry: entry})
	}
	return found[:min(len(found), most)], total
}

// searchProblems shows the one problem that a query finds, or else a private list.
func (b *Bot) searchProblems(ctx context.Context, c *call, query string) (chat.Reply, error) {
	found, total := b.search(ctx, c, query, mostFound)
	switch total {
	case 0:
		return chat.Reply{}, b.unknownProblem(query)
	case 1:
		c.brought = &found[0]
		return b.broughtStatement(ctx, c)
	}
	b.speak(ctx, c, false)
	lines := []solver.Text{solver.Say("folder.found").Num("shown", len(found)).Num("total", total)}
	var buttons chat.Buttons
	for _, problem := range found {
		lines = append(lines, solver.Say("folder.entry").With("id", problem.ID).With("title", problem.Title))
		buttons = append(buttons, b.again(ctx, c, solver.Literal(problem.ID), arg("problem", problem.ID), arg(browseArg, "1"))...)
	}
	return chat.Reply{Blocks: withButtons([]chat.Block{c.lines(lines...)}, buttons), Private: true}, nil
}

// furtherProblems follows the list of the built-in ones.
func (b *Bot) furtherProblems(ctx context.Context, c *call) (lines []solver.Text) {
	uploads := b.uploads(ctx, c)
	for _, u := range uploads[:min(len(uploads), mostFound)] {
		lines = append(lines, solver.Say("folder.entry").With("id", u.ID).With("title", u.Title))
	}
	if more := len(b.library.All()) + max(len(uploads)-mostFound, 0); more > 0 {
		lines = append(lines, solver.Say("folder.more").Count(more))
	}
	return lines
}

// clash says that a name which a built-in or an added problem has won is also another's.
func (b *Bot) clash(ctx context.Context, c *call, name string) []chat.Block {
	var others []brought
	if c.problem != nil {
		others = b.broughtAs(ctx, c, name)
	} else if c.brought.space != "" {
		for _, entry := range b.library.Find(name) {
			others = append(others, brought{Entry: entry})
		}
	}
	if others = slices.DeleteFunc(others, func(other brought) bool { return other.ID == name }); len(others) == 0 {
		return nil
	}
	return c.say(solver.Say("folder.clash").With("name", solver.Clip(name, 40)).With("ids", listIDs(others))).Blocks
}

func (b *Bot) broughtStatement(ctx context.Context, c *call) (reply chat.Reply, err error) {
	problem, err := c.brought.open()
	if err != nil {
		return reply, err
	}
	statement, err := b.statementOf(ctx, c, problem)
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		return reply, refuse(faultText(c.brought.Name(), fault))
	} else if err != nil {
		return reply, err
	}
	blocks := []chat.Block{chat.Paragraph{chat.Bold(c.brought.Name())}}
	switch text := strings.TrimSpace(string(statement.Data)); {
	case statement.IsText() && utf8.RuneCountInString(text) <= longestShown:
		blocks = append(blocks, chat.Paragraph{chat.Plain(text)})
	case statement.Name != "":
		blocks = append(blocks, c.Paragraph(solver.Say("folder.statement_attached")), chat.File(statement))
	default:
		blocks = append(blocks, c.Paragraph(solver.Say("folder.no_statement").With("id", problem.ID)))
	}
	if problem.Link != "" {
		blocks = append(blocks, chat.Paragraph{{Kind: chat.LinkSpan, Text: problem.Link}})
	}
	limits := solver.Say("folder.limits").With("seconds", strconv.FormatFloat(problem.Limits.Time.Seconds(), 'f', -1, 64))
	if problem.TimeFactor > 0 {
		limits = solver.Say("folder.limits_measured")
	}
	blocks = slices.Concat(blocks, c.say(limits.Num("megabytes", int(problem.Limits.Memory>>20))).Blocks, sample(c, problem))
	if problem.Unsupported != nil {
		blocks = append(blocks, c.Paragraph(faultText(c.brought.Name(), problem.Unsupported)))
	}
	blocks = withButtons(append(blocks, b.clash(ctx, c, problem.ID)...), b.button(ctx, c, solver.Say("folder.submit"), "submit", arg("problem", problem.ID)))
	return chat.Reply{Blocks: blocks, Private: c.args.Get(browseArg) != ""}, nil
}

func sample(c *call, problem *folder.Problem) []chat.Block {
	const longest = 2000
	for _, test := range problem.Cases {
		if !test.Sample || test.Answer == "" {
			continue
		}
		input, inputErr := problem.Read(test.Input)
		answer, answerErr := problem.Read(test.Answer)
		if inputErr == nil && answerErr == nil && len(input)+len(answer) <= longest {
			return []chat.Block{
				c.Paragraph(solver.Say("problem.sample_input")), chat.Code{Text: input, FileName: "input.txt"},
				c.Paragraph(solver.Say("problem.sample_output")), chat.Code{Text: answer, FileName: "output.txt"},
			}
		}
	}
	return nil
}
