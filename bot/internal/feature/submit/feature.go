// Package submit judges members' programs: /submit. Where a problem cannot be judged,
// it takes the member's word that they are done.
package submit

import (
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/bot/internal/spoiler"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Guard  spoiler.Guard
	Queue  *queue.Queue
	// OtherJobs are the further kinds whose details it shows.
	OtherJobs queue.Kinds
	Now       func() time.Time
}

const (
	// postedRoute is /submit for a program that came in a message.
	postedRoute dispatch.Route[route.PostedArgs] = "submit.posted"
	undoRoute   dispatch.Route[route.PostedArgs] = "submit.undo"
)

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: route.Submit.Serve(f.submit),
		Actions: []dispatch.Handler{
			postedRoute.Serve(f.resume(toJudge)),
			route.Tick.Serve(f.resume(toTick)),
			undoRoute.Serve(f.resume(toUndo)),
			route.Details.Serve(f.showDetails),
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
	}}
}

// Jobs declares what it asks of the queue.
func (f Feature) Jobs() queue.Kinds { return queue.Kinds{f.submissionJob()} }
