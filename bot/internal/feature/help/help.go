// Package help serves /help, which it derives from the command table.
package help

import (
	"context"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/solver"
)

const helpRoute dispatch.Route[helpArgs] = "help"

type helpArgs struct {
	// Command may also be "all".
	Command string `arg:"command"`
}

// Commands declares it.
func Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: helpRoute.Serve(help),
		Section: dispatch.Other,
		Params:  []dispatch.Param{{Name: "command", Kind: chat.WordParam}},
		IsMenu:  true,
	}}
}

var sectionTitles = []solver.Text{
	dispatch.Solve:    solver.Say("help.group.solve"),
	dispatch.Learn:    solver.Say("help.group.learn"),
	dispatch.Judge:    solver.Say("help.group.judge"),
	dispatch.Practise: solver.Say("help.group.practise"),
	dispatch.Organise: solver.Say("help.group.organise"),
	dispatch.Other:    solver.Say("help.group.rest"),
}

func help(ctx context.Context, c dispatch.Call, args helpArgs) (chat.Reply, error) {
	topic := strings.TrimPrefix(strings.TrimSpace(args.Command), "/")
	reply := chat.Reply{Replace: c.Clicked}
	switch about := c.Commands().Find(topic); {
	case topic == "":
		reply.Blocks = menu(ctx, c)
	case words.IsAll(topic):
		reply.Blocks = allCommands(ctx, c)
	case about == nil:
		return reply, unknownTopic(ctx, c, topic)
	default:
		reply.Blocks = describe(c, about)
	}
	return reply, nil
}

// unknownTopic refuses a word that is no command, with a button for each that is near it.
func unknownTopic(ctx context.Context, c dispatch.Call, topic string) error {
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		var buttons chat.Buttons
		for _, guess := range c.Guesses(topic) {
			buttons = append(buttons, c.Button(ctx, solver.Literal(guess.Name[c.Lang]), helpRoute.To(helpArgs{Command: guess.Name.String()}))...)
		}
		said := solver.Say("error.unknown_command").With("found", solver.Clip("/"+topic, 40))
		return chat.WithButtons(c.Paragraphs(said), buttons)
	})
}

func menu(ctx context.Context, c dispatch.Call) []chat.Block {
	var list chat.Paragraph
	for section, title := range sectionTitles {
		if section > 0 {
			list = append(list, chat.Plain("\n"))
		}
		list = append(list, c.Bold(title)...)
		for _, command := range c.Commands() {
			if command.Section == dispatch.Section(section) {
				list = append(list, chat.Plain(" "), chat.Span{Kind: chat.CommandSpan, Text: command.Name()})
			}
		}
	}
	blocks := slices.Concat(c.Paragraphs(solver.Say("help.intro")), []chat.Block{list}, c.Paragraphs(dispatch.HearingAdvice(ctx, c.Origin)...))
	return chat.WithButtons(blocks,
		c.Button(ctx, solver.Say("help.button.solve"), route.Solve.To(route.InputArgs{})),
		c.Button(ctx, solver.Say("help.button.problems"), route.Browse.To(route.ProblemArgs{})),
		c.Button(ctx, solver.Say("progress.practise"), route.Practice.To(route.ProblemArgs{})),
		c.Button(ctx, solver.Say("help.button.all"), helpRoute.To(helpArgs{Command: "all"})),
		c.Button(ctx, solver.Say("help.button.settings"), route.Settings.To(route.SettingsArgs{})))
}

func allCommands(ctx context.Context, c dispatch.Call) []chat.Block {
	// What a member does alone comes first. Together the two would not fit in a message.
	var pages [2][]solver.Text
	for _, command := range c.Commands() {
		page := 0
		if command.Section >= dispatch.Organise {
			page = 1
		}
		pages[page] = append(pages[page], synopsis(command, c.Lang))
	}
	index := c.PageIndex(len(pages))
	blocks := []chat.Block{c.Lines(pages[index]...), c.Paragraph(solver.Say("help.more"))}
	return chat.WithButtons(blocks, c.PageButtons(ctx, index, len(pages)), c.Button(ctx, solver.Say("help.button.menu"), helpRoute.To(helpArgs{})))
}

func synopsis(about *dispatch.Entry, lang chat.Lang) solver.Text {
	return solver.Say("help.summary").With("usage", about.Name()+about.Usage(lang)).With("help", about.Help[lang])
}

func describe(c dispatch.Call, about *dispatch.Entry) []chat.Block {
	lines := []solver.Text{synopsis(about, c.Lang)}
	for _, param := range about.Params {
		line := solver.Say("help.param")
		if param.Kind == chat.ChoiceParam {
			line = solver.Say("help.choices").With("choices", param.ListChoices(c.Lang))
		}
		lines = append(lines, line.With("name", param.Name[c.Lang]).With("help", param.Help[c.Lang]))
	}
	for _, alias := range about.Names[1:] {
		lines = append(lines, solver.Say("help.alias").With("alias", alias.String()))
	}
	return []chat.Block{c.Lines(lines...), c.Lines(solver.Say("help.example"), about.Example)}
}
