// Package submit judges members' programs: /submit and /stress. Where a problem cannot
// be judged, it takes the member's word that they are done.
package submit

import (
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Queue  *queue.Queue
	Now    func() time.Time
}

const (
	// postedRoute is /submit for a program that came in a message.
	postedRoute  dispatch.Route[route.PostedArgs] = "submit.posted"
	undoRoute    dispatch.Route[route.PostedArgs] = "submit.undo"
	detailsRoute dispatch.Route[detailsArgs]      = "submit.details"
	stressRoute  dispatch.Route[stressArgs]       = "stress"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: route.Submit.Serve(f.submit),
		Actions: []dispatch.Handler{
			postedRoute.Serve(f.resume(toJudge)),
			route.Tick.Serve(f.resume(toTick)),
			undoRoute.Serve(f.resume(toUndo)),
			detailsRoute.Serve(f.showDetails),
			latestRoute.Serve(f.showLatest),
		},
		Section: dispatch.Judge,
		Params: []dispatch.Param{
			dispatch.RequiredProblem,
			{Name: "code", Kind: chat.LongParam, Required: true},
			{Name: "file", Kind: chat.FileParam, Help: solver.Say("param.source_file.help")},
		},
		Names:          []solver.Text{solver.Say("command.submit.name"), solver.Say("command.submit.alias")},
		MessageAction:  solver.Say("command.submit.action"),
		Needs:          solver.Say("submit.needed"),
		FileLabel:      solver.Say("submit.or_file"),
		FindsProblem:   true,
		OffersAssigned: true,
		OnEdit:         f.judgeAgain,
	}, {
		Handler:   stressRoute.Serve(f.stress),
		Section:   dispatch.Judge,
		Params:    stressParams(),
		Needs:     solver.Say("stress.needed"),
		FileLabel: solver.Say("submit.or_file"),
	}}
}

// Jobs declares what they ask of the queue.
func (f Feature) Jobs() queue.Kinds { return queue.Kinds{f.submissionJob(), f.stressJob()} }
