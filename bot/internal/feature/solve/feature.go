// Package solve gives right answers and inputs: /moo and its like, /solve, /check and /gen.
// Go code answers at once, and a problem's own programs through the queue.
package solve

import (
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/input"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Catalog *catalog.Catalog
	Inputs  input.Finder
	Queue   *queue.Queue
	Random  func() uint64
}

const (
	checkRoute  dispatch.Route[checkArgs] = "check"
	genRoute    dispatch.Route[genArgs]   = "gen"
	revealRoute dispatch.Route[genArgs]   = "gen.reveal"
)

// Commands declares them.
func (f Feature) Commands() (commands []dispatch.Command) {
	for _, problem := range f.Catalog.Shipped() {
		if problem.HasCommand {
			commands = append(commands, f.problemCommand(problem))
		}
	}
	requiredInput := dispatch.Param{Name: "input", Kind: chat.LongParam, Required: true}
	sizes := dispatch.Choices(string(solver.Small), string(solver.Large), string(solver.Edge))
	return append(commands, dispatch.Command{
		Handler:       route.Solve.Serve(f.solve),
		Section:       dispatch.Solve,
		Params:        []dispatch.Param{dispatch.OptionalProblem, requiredInput, dispatch.File},
		Public:        true,
		MessageAction: solver.Say("command.solve.action"),
		Ability:       catalog.Solving,
		TakesPastes:   true,
	}, dispatch.Command{
		Handler: checkRoute.Serve(f.check),
		Section: dispatch.Learn,
		Params:  []dispatch.Param{dispatch.RequiredProblem, requiredInput, {Name: "answer", Kind: chat.LongParam, Required: true}},
		Ability: catalog.Solving,
	}, dispatch.Command{
		Handler: genRoute.Serve(f.gen),
		Actions: []dispatch.Handler{revealRoute.Serve(f.reveal)},
		Section: dispatch.Learn,
		Params: []dispatch.Param{
			dispatch.RequiredProblem,
			{Name: "size", Kind: chat.ChoiceParam, Choices: sizes},
			{Name: "seed", Kind: chat.WordParam},
		},
		Ability: catalog.Generating,
	})
}

// Jobs declares what they ask of the queue.
func (Feature) Jobs() queue.Kinds { return queue.Kinds{solveJob, checkJob, genJob, revealJob} }

// problemCommand is /solve for one problem, in words from the problem's folder.
func (f Feature) problemCommand(problem *catalog.Problem) dispatch.Command {
	native := problem.Native()
	say := func(part string) solver.Text { return solver.Say(native.ID + ".command." + part) }
	param := dispatch.Param{Kind: chat.LineParam, Required: true, Label: say("param"), Help: say("param_help")}
	command := dispatch.Command{
		Handler:  dispatch.Route[dispatch.NoArgs](native.ID).Serve(f.solveOwn),
		Section:  dispatch.Solve,
		Params:   []dispatch.Param{param},
		Public:   true,
		Names:    []solver.Text{say("name")},
		Help:     say("help"),
		Example:  solver.Say("help.call").With("call", native.ID+" "+strings.Join(strings.Fields(native.Example), " ")),
		Shortcut: native.ID,
		Problem:  problem,
	}
	if strings.Count(native.Sample, "\n") > 1 {
		param.Kind = chat.LongParam
		command.Params = []dispatch.Param{param, dispatch.File}
	}
	if native.Nickname != "" {
		command.Names = append(command.Names, say("nickname"))
		command.Shortcut = native.Nickname
	}
	return command
}
