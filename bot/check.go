package bot

import (
	"cmp"
	"context"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/verdict"
	"moobot/solver"
)

func (b *Bot) check(ctx context.Context, c *call) (chat.Reply, error) {
	inputs, err := b.inputs(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	input := inputs[0]
	if input.Claim = cmp.Or(b.reader.Output(c.args.Get("answer")), input.Claim); input.Claim == "" {
		input = cutAnswer(input)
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
		title := chat.Paragraph{chat.Bold(c.Plain(input.Problem.Title()))}
		blocks := []chat.Block{title, c.lines(verdict.OnChecked(input, results[0].output)...)}
		// The channel has not seen what was checked.
		if c.shared() {
			blocks = append(blocks, c.Paragraph(solver.Say("check.input")), chat.Code{Text: strings.TrimSpace(input.Text), FileName: "input.txt"})
		}
		return blocks, b.explainButton(ctx, c, solver.Say("explain.button"), input.Problem, input.Text), nil
	})
}

// cutAnswer finds an answer that was typed straight after its input, as in
// "/check moo 13 o".
func cutAnswer(input paste.Input) paste.Input {
	text, claim := input.Problem.Shape.CutOutput(input.Text)
	if _, err := input.Problem.Solve(text); err == nil {
		input.Text, input.Claim = text, claim
	}
	return input
}
