package route

import "moobot/bot/internal/dispatch"

// The routes of a group's work.
const (
	Assign dispatch.Route[AssignArgs] = "assign"
	// Amend changes an assignment or a plan.
	Amend   dispatch.Route[Order]       = "assign.amend"
	Members dispatch.Route[MembersArgs] = "members"
	Board   dispatch.Route[BoardArgs]   = "board"
	// Log asks for a problem of the member's own choice, and ticks it off.
	Log dispatch.Route[dispatch.NoArgs] = "progress.log"
)

// AssignArgs are what an organiser types. The deadline may be among the problems.
type AssignArgs struct {
	Problems string `arg:"problems"`
	Deadline string `arg:"deadline"`
}

// Order is what someone wants of /assign.
type Order struct {
	// Verb is empty for something new. Otherwise Number may say which assignment is meant, or as in "P2" which plan.
	Verb   Verb   `arg:"do"`
	Number string `arg:"number"`
	// Was is the deadline that a button was made for, so that two clicks act once.
	Was      string `arg:"was"`
	Problems string `arg:"problems"`
	Deadline string `arg:"deadline"`
}

// Verb says what to do. Buttons hold verbs, so they must stay.
type Verb string

// The verbs. Those from Skip on are for plans alone.
const (
	Extend Verb = "extend"
	Change Verb = "change"
	Cancel Verb = "cancel"
	Skip   Verb = "skip"
	Pause  Verb = "pause"
	Resume Verb = "resume"
	Stop   Verb = "stop"
	// Notify tells the channel when a plan starts, and nothing of its problems.
	Notify Verb = "notify"
)

// MembersArgs change a roster, or without an action show it.
type MembersArgs struct {
	Action string `arg:"action"`
	People string `arg:"people"`
}

// The actions that a member takes for themselves.
const (
	Join  = "join"
	Leave = "leave"
)

// BoardArgs name an assignment by its number, or say "all". Empty is for the current ones.
type BoardArgs struct {
	Assignment string `arg:"assignment"`
}
