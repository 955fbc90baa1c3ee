package bot

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"moobot/internal/chat"
	"moobot/solver"
)

// partArg names what a button under a statement shows: a hint by its number, or
// the editorial.
const (
	partArg   = "part"
	hints     = 3
	editorial = "editorial"
)

// browseArg keeps the list and the statements private.
const browseArg = "browse"

func lesson(problem *solver.Problem, part string) solver.Text {
	return solver.Say(problem.ID + ".lesson." + part)
}

func (b *Bot) problem(ctx context.Context, c *call) (chat.Reply, error) {
	hint, _ := strconv.Atoi(c.args.Get(partArg))
	// Someone who browses from their private menu should not fill the channel.
	browsing := c.args.Get(browseArg) != ""
	if browsing {
		b.speak(ctx, c, false)
	}
	name := strings.TrimSpace(c.args.Get("problem"))
	switch {
	case c.problem == nil && name != "":
		if err := b.resolveKnown(ctx, c); err != nil {
			return b.searchProblems(ctx, c, name)
		} else if c.brought != nil {
			return b.broughtStatement(ctx, c)
		}
	case c.problem == nil:
		return chat.Reply{Blocks: b.listProblems(ctx, c), Private: browsing}, nil
	case hint >= 1 && hint <= hints:
		return b.privately(ctx, c, func() ([]chat.Block, chat.Buttons, error) {
			title := solver.Say("problem.hint").Nest("problem", c.problem.Title()).Num("number", hint).Num("hints", hints)
			return c.say(title, lesson(c.problem, "hint"+strconv.Itoa(hint))).Blocks, b.partButton(ctx, c, hint+1), nil
		})
	case c.args.Get(partArg) == editorial:
		if err := cmp.Or(b.checkUnlocked(ctx, c, c.task()), b.checkShareable(ctx, c, c.task())); err != nil {
			return chat.Reply{}, err
		}
		return b.privately(ctx, c, func() ([]chat.Block, chat.Buttons, error) {
			blocks, buttons := b.editorial(ctx, c)
			return blocks, buttons, nil
		})
	}
	blocks, err := b.statement(ctx, c)
	return chat.Reply{Blocks: append(blocks, b.clash(ctx, c, name)...), Private: browsing}, err
}

func (b *Bot) listProblems(ctx context.Context, c *call) []chat.Block {
	var lines []solver.Text
	for _, problem := range b.problems {
		lines = append(lines, solver.Say("problem.entry").
			Nest("problem", problem.Title()).With("id", problem.ID).Nest("summary", lesson(problem, "summary")))
	}
	return withButtons([]chat.Block{c.lines(append(lines, b.furtherProblems(ctx, c)...)...)}, b.problemButtons(ctx, c))
}

// problemButtons repeat the call for each problem.
func (b *Bot) problemButtons(ctx context.Context, c *call) (buttons chat.Buttons) {
	for _, problem := range b.problems {
		buttons = append(buttons, b.again(ctx, c, problem.Title(), arg("problem", problem.ID))...)
	}
	return buttons
}

func (b *Bot) statement(ctx context.Context, c *call) ([]chat.Block, error) {
	answer, err := c.problem.Solve(c.problem.Sample)
	if err != nil {
		return nil, err
	}
	var parts chat.Buttons
	for number := range hints + 1 {
		parts = append(parts, b.partButton(ctx, c, number+1)...)
	}
	return withButtons([]chat.Block{
		chat.Paragraph{chat.Bold(c.Plain(c.problem.Title()))},
		c.Paragraph(lesson(c.problem, "statement")),
		labelled(c, solver.Say("problem.limits"), "limits"),
		c.Paragraph(solver.Say("problem.sample_input")), chat.Code{Text: c.problem.Sample},
		c.Paragraph(solver.Say("problem.sample_output")), chat.Code{Text: answer.Output()},
		labelled(c, solver.Say("problem.credit"), "credit"),
	}, parts, b.explainButton(ctx, c, solver.Say("problem.button.sample"), c.problem, "")), nil
}

func labelled(c *call, label solver.Text, part string) chat.Paragraph {
	return slices.Concat(chat.Paragraph{chat.Bold(c.Plain(label)), chat.Plain(" ")}, c.Paragraph(lesson(c.problem, part)))
}

// partButton leads to the hint with that number, or after the last to the editorial.
func (b *Bot) partButton(ctx context.Context, c *call, number int) chat.Buttons {
	if number > hints {
		return b.again(ctx, c, solver.Say("problem.button.editorial"), arg(partArg, editorial))
	}
	return b.again(ctx, c, solver.Say("problem.button.hint").Num("number", number), arg(partArg, strconv.Itoa(number)))
}

// editorial has a page for the reasoning, and then one for each solution.
func (b *Bot) editorial(ctx context.Context, c *call) (blocks []chat.Block, buttons chat.Buttons) {
	blocks = c.say(solver.Say("problem.editorial").Nest("problem", c.problem.Title())).Blocks
	labels := []solver.Text{solver.Say("problem.button.reasoning")}
	for _, solution := range c.problem.Solutions {
		labels = append(labels, solver.Literal(solution.Language))
	}
	index := c.pageIndex(len(labels))
	for i, label := range labels {
		if i != index {
			buttons = append(buttons, b.again(ctx, c, label, arg(pageArg, strconv.Itoa(i+1)))...)
		}
	}
	if index > 0 {
		solution := c.problem.Solutions[index-1]
		return append(blocks, chat.Code{Text: solution.Code, Language: solution.Tag, FileName: c.problem.ID + "." + solution.Tag}), buttons
	}
	return append(blocks,
		labelled(c, solver.Say("problem.idea"), "idea"),
		labelled(c, solver.Say("problem.pitfall"), "pitfall"),
		labelled(c, solver.Say("problem.cost"), "cost")), buttons
}
