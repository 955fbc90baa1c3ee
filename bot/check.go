package bot

import (
	"context"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/verdict"
	"moobot/solver"
)

func (b *Bot) check(ctx context.Context, c *call) (chat.Reply, error) {
	if c.brought != nil {
		return b.checkBrought(ctx, c)
	}
	if c.hasMaterial() && c.args.Get("answer") == "" && b.isAnswer(c, b.reader.Output(c.text())) {
		c.set("answer", c.text()) // the input is in the file or the other message
		c.set("input", "")
	}
	inputs, err := b.inputs(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	input := inputs[0]
	if input.Claim = b.reader.Output(c.args.Get("answer")); input.Claim == "" {
		input = input.ToCheck()
	}
	results, err := solveAll(ctx, []paste.Input{input})
	if err != nil {
		return chat.Reply{}, err
	}
	c.problem = input.Problem
	c.set("problem", input.Problem.ID)
	c.set("input", input.Text)
	if c.set("answer", input.Claim); input.Claim == "" {
		return chat.Reply{}, errIncomplete
	}
	return b.privately(ctx, c, func() ([]chat.Block, chat.Buttons, error) {
		blocks := []chat.Block{chat.Paragraph{chat.Bold(c.Plain(input.Problem.Title()))}, c.lines(verdict.OnChecked(input, results[0].output)...)}
		if len(inputs) > 1 {
			blocks = append(blocks, c.Paragraph(solver.Say("explain.first_only").Count(len(inputs))))
		}
		// The channel has not seen what was checked.
		if c.shared() {
			blocks = append(blocks,
				c.Paragraph(solver.Say("check.input")), chat.Code{Text: strings.TrimSpace(input.Text), FileName: "input.txt"},
				c.Paragraph(solver.Say("check.answer")), chat.Code{Text: input.Claim, FileName: "answer.txt"})
		}
		return blocks, b.explainButton(ctx, c, solver.Say("explain.button"), input.Problem, input.Text), nil
	})
}

// isAnswer reports whether a text starts as an output does.
func (b *Bot) isAnswer(c *call, text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return slices.ContainsFunc(b.problems, func(p *solver.Problem) bool {
		return (c.problem == nil || c.problem == p) && p.Shape.OutputLine(first)
	}) && (!strings.Contains(strings.TrimSpace(text), "\n") || len(b.reader.Recognise(c.problem, paste.Document{Text: text})) == 0)
}

// checkButton leads from a pasted output that is wrong to the private diagnosis.
func (b *Bot) checkButton(ctx context.Context, c *call, s solved) chat.Buttons {
	if s.Claim == "" || verdict.Compare(s.output, s.Claim).Kind == verdict.Same {
		return nil
	}
	return b.button(ctx, c, solver.Say("check.button"), "check", arg("problem", s.Problem.ID), arg("input", s.Text), arg("answer", s.Claim))
}
