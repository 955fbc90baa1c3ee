package organise

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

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
	owed             []study.Task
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
	return chat.Reply{Blocks: chat.WithButtons([]chat.Block{c.Lines(lines...)}, taskButtons(ctx, c, o.owed), practise)}, nil
}

// gather adds a group to the overview, and returns the tasks that the caller owes it.
func (f Feature) gather(ctx context.Context, c dispatch.Call, g study.Group, o *overview) (owed []study.Task, err error) {
	ledger, err := f.Store.Ledger(ctx, g, c.User)
	if err != nil {
		return nil, fmt.Errorf("reading the caller's work: %w", err)
	}
	calendar, err := f.Groups.Calendar(ctx, g.Space)
	if err != nil {
		return nil, err
	}
	o.addStandings(c, ledger)
	now := f.Now()
	me, onRoster := ledger.Member(c.User)
	me.User = c.User
	if onRoster {
		o.streaks = append(o.streaks, solver.Say("progress.streak").Count(ledger.Streak(me, calendar, now)).With("channel", string(g.Channel)))
	}
	open := study.Open(ledger.Assignments, now)
	slices.SortStableFunc(open, func(a, b study.Assignment) int { return a.Due.Compare(b.Due) })
	for _, a := range open {
		var left []string
		for i, task := range a.Tasks {
			if ledger.Result(me, a, now).Owes(task.Problem) {
				left = append(left, a.Label(i)+" "+taskName(c, task))
				owed = append(owed, task)
			}
		}
		if left != nil {
			o.due = append(o.due, solver.Say("progress.due").With("problems", strings.Join(left, ", ")).Nest("time", calendar.Spell(a.Due, now)))
		}
	}
	return owed, nil
}

func (o *overview) addStandings(c dispatch.Call, ledger study.Ledger) {
	byID := func(a, b study.Work) int { return cmp.Compare(a.Problem.ID, b.Problem.ID) }
	for _, w := range slices.SortedFunc(maps.Keys(ledger.Standings), byID) {
		standing := ledger.Standings[w]
		if standing.IsDone() {
			o.solved = append(o.solved, taskName(c, ledger.Task(w.Problem)))
		} else if standing.Mistake != "" {
			o.mistakes = append(o.mistakes, standing.Mistake)
		}
	}
}

func (o *overview) addOwed(tasks []study.Task) {
	for _, task := range tasks {
		if len(o.owed) < study.MaxTasks && !slices.Contains(o.owed, task) {
			o.owed = append(o.owed, task)
		}
	}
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
