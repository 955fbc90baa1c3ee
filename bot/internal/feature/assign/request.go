package assign

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/internal/study/terms"
	"moobot/solver"
)

// longestMock is how long work with a start may last, and be a mock test without saying so.
const longestMock = 6 * time.Hour

// request is all that an order's text says. Any part may be missing.
type request struct {
	terms.Found
	tasks []study.Task
	// source is set if that is to choose the tasks.
	source study.Origin
	when   deadline.Schedule
}

func (r request) hasWork() bool { return len(r.tasks) > 0 || r.Free > 0 || r.source.Source != "" }

// plan returns the request as a new plan, whose first round may start at once.
func (r request) plan(now time.Time, lang chat.Lang) study.Plan {
	p := r.changedPlan(study.Plan{State: study.Waiting, Lang: lang}, now)
	if !r.hasWork() && p.Picking == study.Fixed {
		p.Picking = study.ByOrganiser
	}
	return p
}

// changed keeps whatever the request does not name. It leaves the start as it is.
func (r request) changed(a study.Assignment) study.Assignment {
	if len(r.tasks) > 0 {
		a.Tasks = r.tasks
		a.Any = 0
	}
	a.Name = cmp.Or(r.Name, a.Name)
	a.Any = cmp.Or(r.Any, a.Any)
	a.Free = cmp.Or(r.Free, a.Free)
	a.Mock = a.Mock || r.Mock
	a.Fresh = a.Fresh || r.Fresh || a.Mock
	if !r.when.Due.IsZero() {
		a.Due = r.when.Due
	}
	return a
}

// changedPlan is changed for a plan's next round, and for its repeat.
func (r request) changedPlan(p study.Plan, now time.Time) study.Plan {
	if !r.when.Start.IsZero() {
		isShort := r.when.Due.Sub(r.when.Start) <= longestMock && (r.when.Repeat.IsZero() || r.when.Repeat.Lead > 0)
		r.Mock = r.Mock || isShort && r.Free == 0
	}
	p.Next = r.changed(p.Next)
	p.Next.Given = cmp.Or(r.when.Start, p.Next.Given, now)
	if !r.when.Repeat.IsZero() {
		p.Repeat = r.when.Repeat
		p.Day = r.when.Day
	}
	if r.InTurn {
		p.Picking = study.InTurn
		p.Pickers = r.Pickers
		p.Next.Picker = ""
	}
	if p.Number == 0 || p.Picking == study.Fixed || len(r.tasks) == 0 { // a pick's name is for its round alone
		p.Name = cmp.Or(r.Name, p.Name)
	}
	if r.source.Source != "" || len(r.tasks) > 0 {
		p.Next.Tasks = r.tasks
		p.Next.Source, p.Next.Query, p.Next.Step = r.source.Source, r.source.Query, r.source.Step
	}
	return p
}

// checkTerms refuses what cannot be done, or cannot be meant.
func checkTerms(c dispatch.Call, a study.Assignment) error {
	switch {
	case a.Any > len(a.Tasks) && len(a.Tasks) > 0:
		return c.Mendable(solver.Say("terms.too_few").Num("needed", a.Any).Count(len(a.Tasks)))
	case a.Free > study.MaxFree:
		return c.Mendable(solver.Say("terms.too_free").Num("limit", study.MaxFree))
	case a.Mock && a.Free > 0:
		return c.Mendable(solver.Say("terms.free_mock"))
	}
	return nil
}

func (f Feature) checkPlan(ctx context.Context, c dispatch.Call, a assigning, p study.Plan) error {
	switch {
	case !p.Next.Due.After(p.Next.Given):
		return c.Mendable(solver.Say("assign.backwards"))
	case p.Picking == study.InTurn && p.Repeat.IsZero():
		return c.Mendable(solver.Say("plan.turns_need_repeat"))
	case p.Picking != study.Fixed && p.Next.Source != "":
		return c.Mendable(solver.Say("plan.pick_by_name"))
	}
	if len(p.Pickers) > 0 && p.Next.Picker == "" {
		roster, err := f.Store.Members(ctx, a.group)
		if err != nil {
			return fmt.Errorf("reading the roster: %w", err)
		}
		for _, user := range p.Pickers {
			if _, isOnIt := study.FindMember(roster, user); !isOnIt {
				return c.Mendable(solver.Say("members.unknown").With("found", cmp.Or(c.Facts.Name(ctx, user), string(user))))
			}
		}
	}
	if err := checkTerms(c, p.Next); err != nil {
		return err
	}
	return f.Giver.CheckSource(ctx, c, a.group, p.Next)
}

// checkPick refuses a member's pick that changes more than a round's problems.
func (a assigning) checkPick(c dispatch.Call, r request, round study.Assignment) error {
	keepsTime := r.when.Due.IsZero() || r.when.Due.Equal(round.Due) && r.when.Start.IsZero() && r.when.Repeat.IsZero()
	if !a.onlyPicks || keepsTime && len(r.tasks) > 0 && r.Free == 0 && !r.InTurn && !r.Mock {
		return nil
	}
	return c.Mendable(solver.Say("plan.only_pick").Nest("time", a.calendar.Spell(round.Due, a.now)))
}
