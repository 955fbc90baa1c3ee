// Package learn teaches problems: /problem with its editorial, /hint and /explain.
package learn

import (
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/input"
	"moobot/bot/internal/route"
	"moobot/bot/internal/spoiler"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Inputs input.Finder
	Guard  spoiler.Guard
	Store  *store.Store
	Groups group.Directory
	Now    func() time.Time
}

const (
	problemRoute   dispatch.Route[route.ProblemArgs] = "problem"
	hintRoute      dispatch.Route[hintArgs]          = "problem.hint"
	nextHintRoute  dispatch.Route[route.ProblemArgs] = "hint"
	editorialRoute dispatch.Route[route.ProblemArgs] = "problem.editorial"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler:      problemRoute.Serve(showProblem),
		Actions:      []dispatch.Handler{route.Browse.Serve(browse), fileRoute.Serve(sendFile), starterRoute.Serve(showStarters), hintRoute.Serve(f.showHint), editorialRoute.Serve(f.showEditorial)},
		Section:      dispatch.Learn,
		Params:       []dispatch.Param{dispatch.OptionalProblem},
		Public:       true,
		FindsProblem: true,
	}, {
		Handler: nextHintRoute.Serve(f.nextHint),
		Section: dispatch.Learn,
		Params:  []dispatch.Param{dispatch.OptionalProblem},
		Secret:  true,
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
