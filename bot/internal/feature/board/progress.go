package board

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/locale"
	"moobot/internal/study"
	"moobot/solver"
)

// overview is what /progress has gathered from a member's groups.
type overview struct {
	solved, mistakes []string
	streaks, due     []solver.Text
	// owed is the work that gets buttons.
	owed study.Assignment
}

func (f Feature) progress(ctx context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	groups, err := f.Groups.All(ctx, c.Origin)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("looking for the caller's groups: %w", err)
	}
	credited := f.Groups.Candidates(ctx, c.Origin, c.User)
	var o overview
	for _, g := range groups {
		owed, err := f.gather(ctx, c, g, &o)
		if err != nil {
			return chat.Reply{}, err
		}
		// A button's work counts for the group that a call from here would.
		if slices.Contains(credited, g) {
			o.addOwed(owed)
		}
	}
	skills, err := f.Store.Skills(ctx, credited[0].Space, c.User)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading the caller's skills: %w", err)
	}
	lines := slices.Concat(o.lines(), weakSpots(c, skills, o.mistakes, f.Now()))
	practise := c.Button(ctx, solver.Say("progress.practise"), route.Practice.To(route.ProblemArgs{}))
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, assignment.WorkButtons(ctx, c, o.owed), practise)}, nil
}

// gather adds a group to the overview, and returns the work that the caller owes it.
func (f Feature) gather(ctx context.Context, c dispatch.Call, g study.Group, o *overview) (owed study.Assignment, err error) {
	ledger, err := f.Store.Ledger(ctx, g, c.User)
	if err != nil {
		return owed, fmt.Errorf("reading the caller's work: %w", err)
	}
	calendar, err := f.Groups.Calendar(ctx, g.Space)
	if err != nil {
		return owed, err
	}
	o.addStandings(c, ledger)
	now := f.Now()
	me, onRoster := ledger.Member(c.User)
	if onRoster {
		o.streaks = append(o.streaks, solver.Say("progress.streak").Count(ledger.Streak(me, calendar, now)).With("channel", string(g.Channel)))
	}
	open := study.Open(ledger.Assignments, now)
	slices.SortStableFunc(open, func(a, b study.Assignment) int { return a.Due.Compare(b.Due) })
	for _, a := range open {
		result := ledger.Result(me, a, now)
		var left []string
		for i, task := range a.Tasks {
			if result.Owes(task.Problem) {
				left = append(left, a.Label(i)+" "+assignment.TaskName(c, task))
				owed.Tasks = append(owed.Tasks, task)
			}
		}
		if result.Listed.Open < len(left) {
			left = []string{c.Plain(solver.Say("terms.brief.any").Num("count", result.Listed.Open).With("problems", strings.Join(left, ", ")))}
		}
		if result.Free.Open > 0 {
			left = append(left, c.Plain(solver.Say("progress.free").Count(result.Free.Open).Num("owed", a.Free)))
			owed.Free += result.Free.Open
		}
		if left != nil {
			o.due = append(o.due, solver.Say("progress.due").With("problems", strings.Join(left, ", ")).Nest("time", calendar.Spell(a.Due, now)))
		}
	}
	all := ledger.Row(me, now, ledger.Assignments...)
	if reviews := all.Reviews.Open; reviews > 0 {
		o.due = append(o.due, solver.Say("progress.reviews").Count(reviews))
	}
	if onRoster && all.Tally.Missed > 0 {
		o.streaks = append(o.streaks, solver.Say("progress.missed").Count(all.Tally.Missed).With("channel", string(g.Channel)))
	}
	return owed, nil
}

func (o *overview) addStandings(c dispatch.Call, ledger study.Ledger) {
	byID := func(a, b study.Work) int { return cmp.Compare(a.Problem.ID, b.Problem.ID) }
	for _, w := range slices.SortedFunc(maps.Keys(ledger.Standings), byID) {
		standing := ledger.Standings[w]
		if standing.IsDone() {
			o.solved = append(o.solved, assignment.TaskName(c, ledger.Task(w.Problem)))
		} else if standing.Mistake != "" {
			o.mistakes = append(o.mistakes, standing.Mistake)
		}
	}
}

func (o *overview) addOwed(work study.Assignment) {
	o.owed.Free += work.Free
	for _, task := range work.Tasks {
		if len(o.owed.Tasks) < study.MaxTasks && !o.owed.Has(task.Problem) {
			o.owed.Tasks = append(o.owed.Tasks, task)
		}
	}
}

// askForLink opens the form in which a member logs a problem of their own choice.
func askForLink(_ context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	return chat.Reply{}, c.Ask(solver.Say("progress.log.how"), route.Tick.To(route.PostedArgs{}), func(c dispatch.Call) []chat.Field {
		return []chat.Field{{Name: "problem", Label: c.Plain(solver.Say("progress.log.label")), Example: "https://…"}}
	})
}

func (o *overview) lines() []solver.Text {
	lines := []solver.Text{solver.Say("progress.none_solved")}
	if solved := slices.Compact(slices.Sorted(slices.Values(o.solved))); len(solved) > 0 {
		lines[0] = solver.Say("progress.solved").Count(len(solved)).With("problems", locale.List(solved))
	}
	lines = slices.Concat(lines, o.streaks, o.due)
	if o.due == nil {
		lines = append(lines, solver.Say("progress.nothing_due"))
	}
	return lines
}

func weakSpots(c dispatch.Call, skills []study.Skill, mistakes []string, now time.Time) (lines []solver.Text) {
	for _, s := range study.WeakSpots(skills) {
		line := solver.Say("progress.weak")
		if s.IsDue(now) {
			line = solver.Say("progress.weak_due")
		}
		line = line.Nest("problem", c.Catalog.Name(study.Task{Problem: s.Problem})).Nest("drill", s.Name())
		lines = append(lines, line.Num("missed", s.Missed).Num("asked", s.Asked))
	}
	for _, mistake := range mistakes {
		lines = append(lines, solver.Say("progress.mistake").With("mistake", c.Plain(solver.Say(mistake))))
	}
	if lines == nil {
		return []solver.Text{solver.Say("progress.no_weak_spots")}
	}
	return append([]solver.Text{solver.Say("progress.weak_spots")}, lines...)
}
