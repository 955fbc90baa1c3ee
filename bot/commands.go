package bot

import (
	"context"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/solver"
)

// command is a row of the command table.
type command struct {
	chat.Command
	group group
	// example is a way to call it, without the slash.
	example solver.Text
	run     func(context.Context, *call) (chat.Reply, error)
	// problem is set for a problem's own command.
	problem *solver.Problem
	// ownNames is set if it reads names for a problem that the catalogue does not have.
	ownNames bool
	// needs, if set, says what a call lacks, and orFile that its form can take a file.
	needs, orFile solver.Text
	// secret replies wait behind a button where the channel would see them.
	secret bool
}

// group is a heading in the help.
type group int

const (
	solveGroup group = iota
	learnGroup
	judgeGroup
	practiseGroup
	organiseGroup
	otherGroup
)

// declare gives a command the words under command.<name> in the message files.
func (b *Bot) declare(name string, c *command) *command {
	c.Names = slices.Insert(c.Names, 0, b.name("command."+name+".name"))
	c.Help = b.texts.All(solver.Say("command." + name + ".help"))
	c.example = solver.Say("command." + name + ".example")
	return c
}

func (b *Bot) param(name string, kind chat.ParamKind, choices ...string) chat.Param {
	param := chat.Param{Name: b.name("param." + name + ".name"), Help: b.texts.All(solver.Say("param." + name + ".help")), Kind: kind}
	for _, choice := range choices {
		param.Choices = append(param.Choices, b.name("choice."+choice))
	}
	return param
}

// describe gives a parameter other help than its name's.
func (b *Bot) describe(key string, param chat.Param) chat.Param {
	param.Help = b.texts.All(solver.Say("param." + key + ".help"))
	return param
}

func required(param chat.Param) chat.Param {
	param.Required = true
	return param
}

func (b *Bot) name(key string) chat.Name { return chat.Name(b.texts.All(solver.Say(key))) }

// problemCommand is /solve for one problem, in words from the problem's folder.
func (b *Bot) problemCommand(problem *solver.Problem) *command {
	key := problem.ID + ".command."
	input := chat.Param{Name: b.name(key + "param"), Help: b.texts.All(solver.Say(key + "param_help")), Kind: chat.LineParam, Required: true}
	c := &command{
		group: solveGroup, run: b.solve, problem: problem,
		example: solver.Say("help.call").With("call", problem.ID+" "+strings.Join(strings.Fields(problem.Example), " ")),
		Command: chat.Command{
			Names:    []chat.Name{b.name(key + "name")},
			Help:     b.texts.All(solver.Say(key + "help")),
			Params:   []chat.Param{input},
			Public:   true,
			Shortcut: problem.ID,
		},
	}
	if strings.Count(problem.Sample, "\n") > 1 {
		input.Kind = chat.LongParam
		c.Params = []chat.Param{input, b.param("file", chat.FileParam)}
	}
	if problem.Nickname != "" {
		c.Names = append(c.Names, b.name(key+"nickname"))
		c.Shortcut = problem.Nickname
	}
	return c
}

// Commands returns the command table, for an adapter to register.
func (b *Bot) Commands() []chat.Command {
	commands := make([]chat.Command, len(b.commands))
	for i, c := range b.commands {
		commands[i] = c.Command
	}
	return commands
}

// find returns the command with that name or alias, in any case and language.
func (b *Bot) find(word string) *command {
	for _, c := range b.commands {
		if slices.ContainsFunc(c.Names, func(name chat.Name) bool { return isCalled(name, word) }) {
			return c
		}
	}
	return nil
}

func isCalled(name chat.Name, word string) bool {
	for _, spelling := range name {
		if strings.EqualFold(spelling, word) {
			return true
		}
	}
	return false
}

// textParam returns the first parameter that takes the rest of what was typed.
func (c *command) textParam() (chat.Param, bool) {
	i := slices.IndexFunc(c.Params, takesText)
	if i < 0 {
		return chat.Param{}, false
	}
	return c.Params[i], true
}

func (c *command) needsProblem() bool {
	return slices.ContainsFunc(c.Params, func(p chat.Param) bool { return p.Kind == chat.ProblemParam && p.Required })
}

func takesText(param chat.Param) bool {
	return param.Kind == chat.LineParam || param.Kind == chat.LongParam
}
