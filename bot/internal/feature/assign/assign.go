package assign

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/solver"
)

// assigning is an order with all that it is judged by.
type assigning struct {
	route.Order
	group       study.Group
	calendar    study.Calendar
	now         time.Time
	assignments []study.Assignment
	plans       []study.Plan
	// onlyPicks is set for a caller who is no organiser, and so may only pick problems in their turn.
	onlyPicks bool
}

func (f Feature) assign(ctx context.Context, c dispatch.Call, args route.AssignArgs) (chat.Reply, error) {
	return f.carryOut(ctx, c, route.Order{Problems: args.Problems, Deadline: args.Deadline})
}

func (f Feature) carryOut(ctx context.Context, c dispatch.Call, o route.Order) (reply chat.Reply, err error) {
	if utf8.RuneCountInString(o.Problems)+utf8.RuneCountInString(o.Deadline) > study.MaxTaskText {
		return reply, dispatch.Refuse(solver.Say("assign.too_long").Num("limit", study.MaxTaskText))
	}
	o = withTypedVerb(o)
	c = c.As(targetOf(o))
	space, err := f.Store.Space(ctx, c.Space)
	if err != nil {
		return reply, fmt.Errorf("reading the time zone: %w", err)
	}
	a, err := f.load(ctx, c, o, space.Calendar())
	if err != nil {
		return reply, err
	}
	if typed(o) != "" && o.Verb != route.Cancel && !o.Verb.IsForPlans() {
		if err := c.CheckCanPost(ctx); err != nil {
			return reply, err
		}
		if space.TimeZone == "" {
			return askZone(ctx, c, o), nil
		}
	}
	switch {
	case a.isAboutPlan():
		return f.steer(ctx, c, a)
	case a.Verb != "":
		return f.amend(ctx, c, a)
	case typed(o) == "":
		return f.overview(ctx, c.For(ctx, false), a)
	}
	return f.newAssignment(ctx, c, a)
}

// load reads the group's work, and refuses a caller who may not give the order.
func (f Feature) load(ctx context.Context, c dispatch.Call, o route.Order, calendar study.Calendar) (a assigning, err error) {
	refused := c.RequireOrganiser(ctx)
	if refused != nil && !errors.Is(refused, dispatch.ErrNotOrganiser) {
		return a, refused
	}
	a = assigning{Order: o, group: f.Groups.Here(ctx, c.Origin), calendar: calendar, now: f.Now(), onlyPicks: refused != nil}
	if a.plans, err = f.Store.Plans(ctx, a.group); err != nil {
		return a, fmt.Errorf("reading the plans: %w", err)
	}
	if o.Verb != "" && a.plans == nil {
		a.group = f.Groups.Nearest(ctx, c.Origin)
	}
	if a.assignments, err = f.Store.Assignments(ctx, a.group); err != nil {
		return a, fmt.Errorf("reading the assignments: %w", err)
	}
	if a.onlyPicks {
		return a.narrowedToPicks(c.User)
	}
	return a, nil
}

// narrowedToPicks makes a member's order one to change the problems that are theirs to pick, or refuses it.
func (a assigning) narrowedToPicks(user chat.UserID) (assigning, error) {
	a.plans = slices.DeleteFunc(a.plans, func(p study.Plan) bool { return p.Next.Picker != user })
	a.assignments = slices.DeleteFunc(study.Open(a.assignments, a.now), func(own study.Assignment) bool { return own.Picker != user })
	if a.Verb == "" && len(a.plans) > 0 {
		a.Verb = route.Change
		a.Number = a.soonestPick(user).Label()
	}
	named := slices.ContainsFunc(a.plans, func(p study.Plan) bool { return p.Label() == a.Number }) || len(numbered(a.assignments, a.Number)) > 0
	if a.Verb != route.Change || !named && (a.Number != "" || len(a.plans)+len(a.assignments) == 0) {
		return a, dispatch.ErrNotOrganiser
	}
	return a, nil
}

// soonestPick returns the plan that is most in need of a user's pick, or the zero Plan.
// One that is nobody's turn counts too, since only an organiser sees it.
func (a assigning) soonestPick(user chat.UserID) (soonest study.Plan) {
	for _, p := range a.plans {
		isTheirs := p.Next.Picker == user || p.Next.Picker == "" && p.NeedsPick() && p.State != study.Paused
		if isTheirs && (soonest.Number == 0 || p.NeedsPick() && (!soonest.NeedsPick() || p.Next.Due.Before(soonest.Next.Due))) {
			soonest = p
		}
	}
	return soonest
}

func (a assigning) isAboutPlan() bool {
	if a.Number != "" || a.Verb == "" {
		return a.Verb.IsForPlans() || strings.HasPrefix(a.Number, "P")
	}
	return a.Verb.IsForPlans() || a.Verb != route.Extend && len(a.plans) > 0 && len(study.Open(a.assignments, a.now)) == 0
}

func (f Feature) newAssignment(ctx context.Context, c dispatch.Call, a assigning) (chat.Reply, error) {
	r, err := f.readOrder(ctx, c, a)
	if err != nil {
		return chat.Reply{}, err
	}
	toPick := a.soonestPick(c.User)
	switch {
	case r.when.Due.IsZero() && toPick.Number != 0 && len(r.tasks) > 0:
		return f.changePlan(ctx, c, a, toPick, r)
	case r.InTurn && r.when.Repeat.IsZero() && !r.when.Due.IsZero():
		return chat.Reply{}, c.Mendable(solver.Say("plan.turns_need_repeat"))
	case !r.hasWork() && !r.InTurn && r.when.Repeat.IsZero():
		return chat.Reply{}, c.Mendable(solver.Say("assign.no_problems"))
	case r.when.Due.IsZero():
		return chat.Reply{}, c.Incomplete()
	}
	p := r.plan(a.now, c.Lang)
	if err := f.checkPlan(ctx, c, a, p); err != nil {
		return chat.Reply{}, err
	}
	if !p.Repeat.IsZero() || p.Next.Given.After(a.now) {
		return f.savePlan(ctx, c, a, p, r.when.Deadline, solver.Say("plan.new"))
	}
	given, announcement, err := f.Giver.Give(ctx, c, a.group, p.Next)
	if err != nil {
		return chat.Reply{}, err
	}
	return a.withRemarks(ctx, c, announcement, given, r.when.Deadline), nil
}

// withRemarks adds to an announcement what whoever set the work should check.
func (a assigning) withRemarks(ctx context.Context, c dispatch.Call, shown assignment.Announcement, given study.Assignment, read deadline.Deadline) chat.Reply {
	shown.Notes = slices.Concat(guessNote(ctx, c, a.calendar, given, read), shown.Notes, assignment.Warnings(ctx, c, given.Tasks))
	return chat.Reply{Blocks: shown.Blocks()}
}

// overview is an organiser's private list of what is open and what is planned.
func (f Feature) overview(ctx context.Context, c dispatch.Call, a assigning) (chat.Reply, error) {
	open := study.Open(a.assignments, a.now)
	if len(open)+len(a.plans) == 0 {
		return chat.Reply{}, c.Incomplete()
	}
	var blocks []chat.Block
	for _, listed := range open {
		blocks = chat.WithButtons(append(blocks, a.line(c, listed)), assignment.ExtendButtons(ctx, c, listed, 1, 7))
	}
	if len(open) > 0 {
		blocks = append(blocks, c.Paragraph(solver.Say("assign.amend_how").Num("number", open[0].Number)))
	}
	for _, p := range a.plans {
		blocks = chat.WithButtons(append(blocks, c.Lines(f.planLines(ctx, c, a, p, !c.NoPrivateReply)...)), planButtons(ctx, c, p))
	}
	blocks = chat.WithButtons(blocks, c.Button(ctx, solver.Say("assign.button.new"), c.Target().InForm()))
	return chat.Reply{Blocks: blocks, Private: true}, nil
}

// line sums an assignment up in a list.
func (a assigning) line(c dispatch.Call, listed study.Assignment) chat.Paragraph {
	line := solver.Say("assign.line").Nest("assignment", assignment.Title(listed)).With("problems", assignment.Summary(c, listed))
	return c.Paragraph(line.Nest("time", a.calendar.Spell(listed.Due, a.now)))
}
