// Package stress looks for an input on which a member's program fails: with a generator,
// with a problem's own tests, or with a page's examples and the group's programs.
// Nothing here counts on the board, since no job has a group.
package stress

import (
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/bot/internal/spoiler"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves /stress.
type Feature struct {
	Store *store.Store
	Guard spoiler.Guard
	Queue *queue.Queue
}

const (
	// askRoute opens a form for one role of a request, and any that it lacks.
	askRoute dispatch.Route[askArgs] = "stress.ask"
	// correctRoute changes a page's constraints, or without a correction asks for one.
	correctRoute dispatch.Route[correctArgs] = "stress.correct"
)

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	params := []dispatch.Param{dispatch.OptionalProblem}
	for _, role := range roles {
		params = append(params, dispatch.Param{Name: role.param, Kind: chat.LongParam, Required: true})
	}
	for _, role := range roles {
		params = append(params, dispatch.Param{Name: role.param + "-file", Kind: chat.FileParam})
	}
	return []dispatch.Command{{
		Handler:      route.Stress.Serve(f.stress),
		Actions:      []dispatch.Handler{askRoute.Serve(f.ask), correctRoute.Serve(f.correct), route.WhichStress.Serve(which)},
		Section:      dispatch.Judge,
		Params:       params,
		Needs:        solver.Say("stress.how"),
		FileLabel:    solver.Say("submit.or_file"),
		FindsProblem: true,
	}}
}

// Jobs declares what it asks of the queue.
func (f Feature) Jobs() queue.Kinds {
	return queue.Kinds{f.generatorJob(), f.testsJob(), f.searchJob()}
}
