// Package assign serves /assign: it reads what an organiser wants, and sets or changes
// assignments and the plans that give them later.
package assign

import (
	"time"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
	Giver  assignment.Giver
	Texts  *locale.Bundle
	Now    func() time.Time
}

const zoneRoute dispatch.Route[zoneArgs] = "assign.zone"

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler:         route.Assign.Serve(f.assign),
		Actions:         []dispatch.Handler{route.Amend.Serve(f.carryOut), zoneRoute.Serve(f.setZone)},
		Section:         dispatch.Organise,
		Params:          []dispatch.Param{{Name: "problems", Kind: chat.LineParam}, {Name: "deadline", Kind: chat.LineParam}},
		Rights:          dispatch.InChannel | dispatch.Organiser,
		ChecksOrganiser: true,
		Public:          true,
		Needs:           solver.Say("assign.needed"),
	}}
}
