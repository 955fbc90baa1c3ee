// Package learn teaches problems: /problem with its hints and editorial, and /explain.
package learn

import (
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/input"
	"moobot/bot/internal/route"
	"moobot/bot/internal/spoiler"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Inputs input.Finder
	Guard  spoiler.Guard
}

const (
	problemRoute   dispatch.Route[route.ProblemArgs] = "problem"
	hintRoute      dispatch.Route[hintArgs]          = "problem.hint"
	editorialRoute dispatch.Route[route.ProblemArgs] = "problem.editorial"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler:      problemRoute.Serve(showProblem),
		Actions:      []dispatch.Handler{route.Browse.Serve(browse), hintRoute.Serve(showHint), editorialRoute.Serve(f.showEditorial)},
		Section:      dispatch.Learn,
		Params:       []dispatch.Param{dispatch.OptionalProblem},
		Public:       true,
		FindsProblem: true,
	}, {
		Handler: route.Explain.Serve(f.explain),
		Section: dispatch.Learn,
		Params: []dispatch.Param{
			dispatch.RequiredProblem,
			{Name: "input", Kind: chat.LongParam, Help: solver.Say("param.own_input.help")},
			dispatch.File,
		},
		Ability: catalog.Tracing,
	}}
}
