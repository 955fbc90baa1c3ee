// Package board shows what has come of a group's work: /board, /progress and /mark,
// with the reminder before a deadline and the summary after it.
package board

import (
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/route"
	"moobot/bot/internal/schedule"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Now    func() time.Time
}

const (
	progressRoute dispatch.Route[dispatch.NoArgs] = "progress"
	textRoute     dispatch.Route[route.BoardArgs] = "board.text"
	markRoute     dispatch.Route[markArgs]        = "mark"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: progressRoute.Serve(f.progress),
		Actions: []dispatch.Handler{route.Log.Serve(askForLink)},
		Section: dispatch.Practise,
		Secret:  true,
	}, {
		Handler: route.Board.Serve(f.board),
		Actions: []dispatch.Handler{textRoute.Serve(f.boardAsText)},
		Section: dispatch.Organise,
		Params:  []dispatch.Param{{Name: "assignment", Kind: chat.WordParam}},
		Rights:  dispatch.InSpace,
		Public:  true,
	}, {
		Handler: markRoute.Serve(f.mark),
		Section: dispatch.Organise,
		Params: []dispatch.Param{
			{Name: "member", Kind: chat.WordParam, Required: true, InForm: true},
			{Name: "problem", Kind: chat.ProblemParam, Help: solver.Say("param.marked.help")},
			{Name: "status", Kind: chat.ChoiceParam, Required: true, InForm: true, Choices: markChoices},
		},
		Rights:       dispatch.InChannel | dispatch.Organiser,
		FindsProblem: true,
	}}
}

// Posts declares what they schedule.
func (f Feature) Posts() []schedule.Kind {
	return []schedule.Kind{{Name: store.Reminder, Write: f.reminder}, {Name: store.Summary, Write: f.summary}}
}
