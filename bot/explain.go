package bot

import (
	"context"
	"errors"
	"slices"

	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/picture"
	"moobot/solver"
)

// pictureArg asks for a page's picture alone.
const pictureArg = "picture"

func (b *Bot) explainButton(ctx context.Context, c *call, label solver.Text, problem *solver.Problem, input string) chat.Buttons {
	return b.button(ctx, c, label, "explain", arg("problem", problem.ID), arg("input", input))
}

func (b *Bot) explain(ctx context.Context, c *call) (chat.Reply, error) {
	if err := b.needBuiltin(c); err != nil {
		return chat.Reply{}, err
	}
	inputs, err := b.inputs(ctx, c)
	onSample := errors.Is(err, errIncomplete) && c.problem != nil
	if onSample {
		inputs = []paste.Input{{Problem: c.problem, Text: c.problem.Sample}}
	} else if err != nil {
		return chat.Reply{}, err
	}
	input := inputs[0]
	trace, err := input.Problem.Trace(input.Text)
	if err != nil {
		return chat.Reply{}, faultOf(input, err)
	}
	if c.set("problem", input.Problem.ID); !onSample {
		c.set("input", input.Text)
	}
	return b.privately(ctx, c, func() ([]chat.Block, chat.Buttons, error) {
		pages := paginate(c, trace)
		index := c.pageIndex(len(pages))
		pictures, err := b.draw(ctx, c, input.Problem.ID+".png", pages[index].figure)
		if c.args.Get(pictureArg) != "" && len(pictures) > 0 {
			return pictures, nil, err
		}
		title := solver.Say("explain.title")
		if onSample {
			title = solver.Say("explain.sample")
		}
		heading := c.Paragraph(title.Nest("problem", input.Problem.Title()))
		if len(pages) > 1 {
			heading = slices.Concat(heading, c.Paragraph(solver.Say("page.number").Num("page", index+1).Num("pages", len(pages))))
		}
		blocks := slices.Concat([]chat.Block{heading}, pages[index].blocks)
		if len(inputs) > 1 {
			blocks = append(blocks, c.Paragraph(solver.Say("explain.first_only").Count(len(inputs))))
		}
		buttons := b.pageButtons(ctx, c, index, len(pages))
		if len(pages) > 1 && buttons == nil {
			// Without the database no button can turn a page, so they all come at once.
			blocks = blocks[:1]
			for _, page := range pages {
				blocks = append(blocks, page.blocks...)
			}
		}
		if onSample && index == 0 && !c.shared() {
			buttons = append(buttons, b.again(ctx, c, solver.Say("explain.own"), arg(reopenArg, "1"), arg(pageArg, ""))...)
		}
		return append(blocks, pictures...), buttons, err
	})
}

// draw makes a figure into a picture. A nil figure gives none.
func (b *Bot) draw(ctx context.Context, c *call, name string, figure *solver.Figure) ([]chat.Block, error) {
	if figure == nil {
		return nil, nil
	}
	png, err := picture.System().Draw(figure, c.Plain, b.texts.In(chat.English).Plain)
	drawn := chat.Picture{Name: name, PNG: png, Alt: c.Plain(figure.Alt)}
	if fetch := b.again(ctx, c, solver.Say("explain.fetch"), arg(pictureArg, "1")); fetch != nil && c.args.Get(pictureArg) == "" {
		drawn.Fetch = &fetch[0]
	}
	return []chat.Block{drawn}, err
}
