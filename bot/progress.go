package bot

import (
	"context"
	"maps"
	"slices"
	"strings"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// overview is what /progress has gathered from a member's groups.
type overview struct {
	solved, mistakes []string
	streaks, due     []solver.Text
	owed             []study.Task
}

func (b *Bot) progress(ctx context.Context, c *call) (reply chat.Reply, err error) {
	groups, err := b.everyGroup(ctx, c)
	if err != nil {
		return reply, err
	}
	var o overview
	for _, g := range groups {
		if err := b.gather(ctx, c, g, &o); err != nil {
			return reply, err
		}
	}
	skills, err := b.store.Skills(ctx, b.groupsFor(ctx, c, c.User)[0].Space, c.User)
	if err != nil {
		return reply, err
	}
	solved := solver.Say("progress.none_solved")
	if slices.Sort(o.solved); o.solved != nil {
		o.solved = slices.Compact(o.solved)
		solved = solver.Say("progress.solved").Count(len(o.solved)).With("problems", listNames(o.solved))
	}
	if o.due == nil {
		o.due = []solver.Text{solver.Say("progress.nothing_due")}
	}
	lines := slices.Concat([]solver.Text{solved}, o.streaks, o.due, b.weakSpots(c, skills, o.mistakes))
	reply.Blocks = withButtons([]chat.Block{c.lines(lines...)},
		b.taskButtons(ctx, c, o.owed[:min(len(o.owed), study.MaxTasks)]), b.button(ctx, c, solver.Say("progress.practise"), "practice"))
	return reply, nil
}

func (b *Bot) gather(ctx context.Context, c *call, g study.Group, o *overview) error {
	ledger, err := b.store.Ledger(ctx, g, c.User)
	if err != nil {
		return err
	}
	calendar, err := b.calendar(ctx, g.Space)
	if err != nil {
		return err
	}
	titles := map[string]string{}
	for _, a := range ledger.Assignments {
		for _, task := range a.Tasks {
			titles[task.Problem] = task.Title
		}
	}
	for _, w := range slices.SortedFunc(maps.Keys(ledger.Standings), func(a, b study.Work) int { return strings.Compare(a.Problem, b.Problem) }) {
		if s := ledger.Standings[w]; s.IsDone() {
			o.solved = append(o.solved, c.Plain(b.taskName(study.Task{Problem: w.Problem, Title: titles[w.Problem]})))
		} else if s.Mistake != "" {
			o.mistakes = append(o.mistakes, s.Mistake)
		}
	}
	me := study.Member{User: c.User}
	if i := findMember(ledger.Members, c.User); i >= 0 {
		me = ledger.Members[i]
		o.streaks = append(o.streaks, solver.Say("progress.streak").Count(ledger.Streak(me, calendar, b.now())).With("channel", string(g.Channel)))
	}
	open, creditable := study.Open(ledger.Assignments, b.now()), slices.Contains(b.groupsFor(ctx, c, c.User), g)
	slices.SortStableFunc(open, func(a, b study.Assignment) int { return a.Due.Compare(b.Due) })
	for _, a := range open {
		owed := slices.DeleteFunc(slices.Clone(a.Tasks), func(task study.Task) bool { return !ledger.Cell(me, a, task, b.now()).IsOwed() })
		if len(owed) > 0 {
			o.due = append(o.due, solver.Say("progress.due").With("problems", b.taskNames(c, owed)).Nest("time", calendar.Spell(a.Due)))
		}
		// A button's work counts for the group that a call from here would.
		if creditable {
			o.owed = append(o.owed, slices.DeleteFunc(owed, func(task study.Task) bool { return slices.Contains(o.owed, task) })...)
		}
	}
	return nil
}

func (b *Bot) weakSpots(c *call, skills []study.Skill, mistakes []string) (lines []solver.Text) {
	for _, s := range study.WeakSpots(skills) {
		line := solver.Say("progress.weak")
		if s.IsDue(b.now()) {
			line = solver.Say("progress.weak_due")
		}
		lines = append(lines, line.Nest("problem", b.taskName(study.Task{Problem: s.Problem})).Nest("drill", s.Name()).Num("missed", s.Missed).Num("asked", s.Asked))
	}
	for _, mistake := range mistakes {
		lines = append(lines, solver.Say("progress.mistake").With("mistake", c.Plain(solver.Say(mistake))))
	}
	if lines == nil {
		return []solver.Text{solver.Say("progress.no_weak_spots")}
	}
	return append([]solver.Text{solver.Say("progress.weak_spots")}, lines...)
}
