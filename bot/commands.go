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

func (b *Bot) commandTable() []*command {
	var table []*command
	for _, problem := range b.problems {
		table = append(table, b.problemCommand(problem))
	}
	return slices.Concat(table, b.coreCommands(), b.studyCommands(), b.otherCommands())
}

func (b *Bot) coreCommands() []*command {
	return []*command{
		b.declare("solve", &command{
			group: solveGroup, run: b.solve,
			Command: chat.Command{
				Public:        true,
				MessageAction: b.texts.All(solver.Say("command.solve.action")),
				Params: []chat.Param{
					b.param("problem", chat.ProblemParam),
					required(b.param("input", chat.LongParam)),
					b.param("file", chat.FileParam),
				},
			},
		}),
		b.declare("problem", &command{
			group: learnGroup, run: b.problem,
			Command: chat.Command{Public: true, Params: []chat.Param{b.param("problem", chat.ProblemParam)}},
		}),
		b.declare("explain", &command{
			group: learnGroup, run: b.explain,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("problem", chat.ProblemParam)),
				b.describe("own_input", b.param("input", chat.LongParam)),
				b.param("file", chat.FileParam),
			}},
		}),
		b.declare("check", &command{
			group: learnGroup, run: b.check,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("problem", chat.ProblemParam)),
				required(b.param("input", chat.LongParam)),
				required(b.param("answer", chat.LongParam)),
			}},
		}),
		b.declare("gen", &command{
			group: learnGroup, run: b.gen,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("problem", chat.ProblemParam)),
				b.param("size", chat.ChoiceParam, string(solver.Small), string(solver.Large), string(solver.Edge)),
				b.param("seed", chat.WordParam),
			}},
		}),
		b.declare("submit", &command{
			group: judgeGroup, run: b.submit, ownNames: true,
			Command: chat.Command{
				Names:         []chat.Name{b.name("command.submit.alias")},
				MessageAction: b.texts.All(solver.Say("command.submit.action")),
				Params: []chat.Param{
					required(b.param("problem", chat.ProblemParam)),
					required(b.param("code", chat.LongParam)),
					b.describe("source_file", b.param("file", chat.FileParam)),
				},
			},
		}),
	}
}

func (b *Bot) studyCommands() []*command {
	problem := b.param("problem", chat.ProblemParam)
	return []*command{
		b.declare("practice", &command{
			group: practiseGroup, run: b.practice, secret: true,
			Command: chat.Command{Params: []chat.Param{problem}},
		}),
		b.declare("quiz", &command{
			group: practiseGroup, run: b.quiz, ownNames: true,
			Command: chat.Command{Public: true, Params: []chat.Param{problem, b.param("minutes", chat.WordParam), b.param("count", chat.WordParam)}},
		}),
		b.declare("progress", &command{group: practiseGroup, run: b.progress, secret: true}),
		b.declare("assign", &command{
			group: organiseGroup, run: b.assign,
			Command: chat.Command{Public: true, Params: []chat.Param{b.param("problems", chat.LineParam), b.param("deadline", chat.LineParam)}},
		}),
		b.declare("members", &command{
			group: organiseGroup, run: b.members,
			Command: chat.Command{Params: []chat.Param{b.param("action", chat.ChoiceParam, memberActions...), b.param("people", chat.LineParam)}},
		}),
		b.declare("board", &command{
			group: organiseGroup, run: b.board,
			Command: chat.Command{Public: true, Params: []chat.Param{b.param("assignment", chat.WordParam)}},
		}),
		b.declare("solutions", &command{
			group: organiseGroup, run: b.solutions, ownNames: true, secret: true,
			Command: chat.Command{Params: []chat.Param{problem}},
		}),
		b.declare("mark", &command{
			group: organiseGroup, run: b.mark, ownNames: true,
			Command: chat.Command{Params: []chat.Param{
				required(b.param("member", chat.WordParam)),
				b.describe("marked", problem),
				required(b.param("status", chat.ChoiceParam, markChoices...)),
			}},
		}),
		b.declare("export", &command{group: organiseGroup, run: b.export, secret: true}),
	}
}

func (b *Bot) otherCommands() []*command {
	return []*command{
		b.declare("help", &command{
			group: otherGroup, run: b.help,
			Command: chat.Command{Params: []chat.Param{b.param("command", chat.WordParam)}},
		}),
		b.declare("settings", &command{
			group: otherGroup, run: b.settings,
			Command: chat.Command{Params: []chat.Param{
				b.param("setting", chat.ChoiceParam, settingNames()...),
				b.param("value", chat.LineParam),
			}},
		}),
		b.declare("forget", &command{group: otherGroup, run: b.forget, secret: true}),
	}
}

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
