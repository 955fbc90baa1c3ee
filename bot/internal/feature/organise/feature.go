// Package organise runs a group's week: /assign, /members, /board, /mark
// and /progress, with the reminder and the summary.
package organise

import (
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/schedule"
	"moobot/bot/internal/spoiler"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves those commands.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Guard  spoiler.Guard
	Texts  *locale.Bundle
	Now    func() time.Time
}

const (
	progressRoute dispatch.Route[dispatch.NoArgs] = "progress"
	assignRoute   dispatch.Route[assignArgs]      = "assign"
	amendRoute    dispatch.Route[order]           = "assign.amend"
	zoneRoute     dispatch.Route[zoneArgs]        = "assign.zone"
	membersRoute  dispatch.Route[membersArgs]     = "members"
	boardRoute    dispatch.Route[boardArgs]       = "board"
	markRoute     dispatch.Route[markArgs]        = "mark"
)

// Commands declares them.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: progressRoute.Serve(f.progress),
		Section: dispatch.Practise,
		Secret:  true,
	}, {
		Handler: assignRoute.Serve(f.assign),
		Actions: []dispatch.Handler{amendRoute.Serve(f.carryOut), zoneRoute.Serve(f.setZone)},
		Section: dispatch.Organise,
		Params:  []dispatch.Param{{Name: "problems", Kind: chat.LineParam}, {Name: "deadline", Kind: chat.LineParam}},
		Rights:  dispatch.InChannel | dispatch.Organiser,
		Public:  true,
		Needs:   solver.Say("assign.needed"),
	}, {
		Handler: membersRoute.Serve(f.members),
		Section: dispatch.Organise,
		Params:  []dispatch.Param{{Name: "action", Kind: chat.ChoiceParam, Choices: memberActions}, {Name: "people", Kind: chat.LineParam}},
		Rights:  dispatch.InChannel,
	}, {
		Handler: boardRoute.Serve(f.board),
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
