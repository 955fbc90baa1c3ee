package bot

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/solver"
)

// revealArg asks for a generated input's answer.
const revealArg = "reveal"

func (b *Bot) gen(ctx context.Context, c *call) (chat.Reply, error) {
	var generator solver.Generator
	if c.problem != nil {
		generator = c.problem.Generator
	} else if c.brought == nil {
		return chat.Reply{}, errIncomplete
	}
	size := solver.Size(cmp.Or(c.args.Get("size"), string(solver.Small)))
	typed := cmp.Or(strings.TrimSpace(c.args.Get("seed")), strconv.FormatUint(generator.Seed(size, b.random()), 10))
	seed, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		return chat.Reply{}, refuse(solver.Say("gen.seed").With("found", solver.Clip(typed, 40)))
	}
	c.set("size", string(size))
	c.set("seed", strconv.FormatUint(seed, 10))
	if c.brought != nil {
		return b.genBrought(ctx, c, size, seed)
	}
	input := generator.Generate(size, seed)
	return b.privately(ctx, c, func() ([]chat.Block, chat.Buttons, error) {
		named := func(text solver.Text) chat.Paragraph {
			return c.Paragraph(text.Nest("problem", c.problem.Title()).With("args", c.problem.ID+" "+string(size)+" "+c.args.Get("seed")))
		}
		if c.args.Get(revealArg) != "" {
			if err := b.checkNotQuizzed(ctx, c, paste.Input{Problem: c.problem, Text: input}); err != nil {
				return nil, nil, err
			}
			answer, err := c.problem.Solve(input)
			if err != nil {
				return nil, nil, err
			}
			blocks := []chat.Block{named(solver.Say("gen.answer")), chat.Code{Text: answer.Output(), FileName: c.problem.ID + "-output.txt"}}
			return blocks, b.explainButton(ctx, c, solver.Say("explain.button"), c.problem, input), nil
		}
		blocks := []chat.Block{named(solver.Say("gen.input")), chat.Code{Text: input, FileName: c.problem.ID + "-input.txt"}}
		buttons := b.again(ctx, c, solver.Say("gen.reveal"), arg(revealArg, "1"))
		return blocks, append(buttons, b.again(ctx, c, solver.Say("gen.next"), arg("seed", strconv.FormatUint(seed+1, 10)))...), nil
	})
}
