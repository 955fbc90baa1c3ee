package bot

import (
	"context"
	"strings"

	"moobot/internal/chat"
	"moobot/solver"
)

var groupTitles = []solver.Text{
	solveGroup:    solver.Say("help.group.solve"),
	learnGroup:    solver.Say("help.group.learn"),
	judgeGroup:    solver.Say("help.group.judge"),
	practiseGroup: solver.Say("help.group.practise"),
	organiseGroup: solver.Say("help.group.organise"),
	otherGroup:    solver.Say("help.group.rest"),
}

func (b *Bot) help(ctx context.Context, c *call) (chat.Reply, error) {
	topic := strings.TrimPrefix(strings.TrimSpace(c.args.Get("command")), "/")
	var reply chat.Reply
	switch about := b.find(topic); {
	case topic == "":
		reply = b.menu(ctx, c)
	case isAll(topic):
		reply = b.allCommands(ctx, c)
	case about == nil:
		return reply, refuse(solver.Say("error.unknown_command").With("found", solver.Clip("/"+topic, 40)))
	default:
		reply = describe(c, about)
	}
	reply.Replace = c.clicked
	return reply, nil
}

func (b *Bot) menu(ctx context.Context, c *call) chat.Reply {
	reply := c.say(solver.Say("help.intro"))
	var list chat.Paragraph
	for i, title := range groupTitles {
		if i > 0 {
			list = append(list, chat.Plain("\n"))
		}
		list = append(list, chat.Bold(c.Plain(title)))
		for _, command := range b.commands {
			if command.group == group(i) {
				list = append(list, chat.Plain(" "), chat.Span{Kind: chat.CommandSpan, Text: command.Name()})
			}
		}
	}
	reply.Blocks = append(append(reply.Blocks, list), c.say(hearingAdvice(ctx, c)...).Blocks...)
	reply.Blocks = withButtons(reply.Blocks,
		b.button(ctx, c, solver.Say("help.button.solve"), "solve"),
		b.button(ctx, c, solver.Say("help.button.problems"), "problem", arg(browseArg, "1")),
		b.button(ctx, c, solver.Say("progress.practise"), "practice"),
		b.button(ctx, c, solver.Say("help.button.all"), "help", arg("command", "all")),
		b.button(ctx, c, solver.Say("help.button.settings"), "settings"))
	return reply
}

func (b *Bot) allCommands(ctx context.Context, c *call) chat.Reply {
	var lines []solver.Text
	for _, command := range b.commands {
		lines = append(lines, synopsis(c, command))
	}
	blocks := []chat.Block{c.lines(lines...), c.Paragraph(solver.Say("help.more"))}
	return chat.Reply{Blocks: withButtons(blocks, b.button(ctx, c, solver.Say("help.button.menu"), "help"))}
}

func synopsis(c *call, about *command) solver.Text {
	return solver.Say("help.summary").With("usage", about.Name()+about.Usage(c.Lang)).With("help", about.Help[c.Lang])
}

func describe(c *call, about *command) chat.Reply {
	lines := []solver.Text{synopsis(c, about)}
	for _, param := range about.Params {
		line := solver.Say("help.param")
		if param.Kind == chat.ChoiceParam {
			line = solver.Say("help.choices").With("choices", listChoices(param, c.Lang))
		}
		lines = append(lines, line.With("name", param.Name[c.Lang]).With("help", param.Help[c.Lang]))
	}
	for _, alias := range about.Names[1:] {
		lines = append(lines, solver.Say("help.alias").With("alias", alias.String()))
	}
	return chat.Reply{Blocks: []chat.Block{c.lines(lines...), c.lines(solver.Say("help.example"), about.example)}}
}
