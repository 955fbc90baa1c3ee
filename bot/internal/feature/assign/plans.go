package assign

import (
	"context"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// planLines say what a plan will give, and when. They name its problems only if asked to.
func (f Feature) planLines(ctx context.Context, c dispatch.Call, a assigning, p study.Plan, namesProblems bool) []solver.Text {
	title := solver.Say("plan.title")
	if p.Next.Mock {
		title = solver.Say("plan.mock_title")
	}
	title = assignment.WithName(title.With("plan", p.Label()), p.Next.Name)
	lines := []solver.Text{solver.Say("plan.line").Nest("title", title).With("work", c.Plain(f.plannedWork(ctx, c, a, p, namesProblems)))}
	if !p.Repeat.IsZero() {
		lines = append(lines, solver.Say("plan.repeats").Nest("repeat", assignment.RepeatWords(c, p.Repeat)))
	}
	next := solver.Say("plan.next").Nest("start", a.calendar.Spell(p.Next.Given, a.now))
	switch p.State {
	case study.Paused:
		return append(lines, solver.Say("plan.is_paused").With("plan", p.Label()))
	case study.Asking:
		next = solver.Say("plan.asking")
	case study.Waiting, study.Stopped:
	}
	return append(lines, next.Nest("time", a.calendar.SpellInFull(p.Next.Due)))
}

func (f Feature) plannedWork(ctx context.Context, c dispatch.Call, a assigning, p study.Plan, namesProblems bool) solver.Text {
	listed, isUnnamed := f.unnamedTasks(ctx, a, p, namesProblems)
	switch {
	case !isUnnamed:
		return solver.Literal(assignment.Summary(c, p.Next))
	case p.Next.Free > 0:
		return solver.Say("plan.work.and_free").Nest("listed", listed).Nest("free", solver.Say("terms.brief.free").Count(p.Next.Free))
	}
	return listed
}

// unnamedTasks words the next round's tasks, if they are not known yet or must stay hidden.
func (f Feature) unnamedTasks(ctx context.Context, a assigning, p study.Plan, namesProblems bool) (solver.Text, bool) {
	source, hasSource := f.Giver.Source(p.Next.Source)
	switch {
	case hasSource:
		return source.Describe(p.Next.Origin), true
	case p.NeedsPick() && p.Next.Picker != "":
		return solver.Say("plan.work.member").With("name", f.Groups.KnownName(ctx, a.group.Space, p.Next.Picker)), true
	case p.NeedsPick():
		return solver.Say("plan.work.organiser"), true
	}
	return solver.Say("plan.work.hidden").Count(len(p.Next.Tasks)), !namesProblems && len(p.Next.Tasks) > 0
}

// news words a plan for the channel, under a heading.
func (f Feature) news(ctx context.Context, c dispatch.Call, a assigning, p study.Plan, heading solver.Text) []chat.Block {
	lines := []solver.Text{heading.With("plan", p.Label())}
	switch {
	case p.State != study.Stopped:
		lines = append(lines, f.planLines(ctx, c, a, p, false)...)
	case a.Verb == route.Skip || a.Verb == route.Resume:
		lines = append(lines, solver.Say("plan.over").With("plan", p.Label()))
	}
	for _, open := range study.Open(a.assignments, a.now) {
		if open.Plan == p.Number && a.Verb != route.Resume && a.Verb != route.Notify {
			lines = append(lines, solver.Say("plan.stays_open").Num("number", open.Number))
		}
	}
	return []chat.Block{c.Lines(lines...)}
}

func planButtons(ctx context.Context, c dispatch.Call, p study.Plan) (buttons chat.Buttons) {
	add := func(label solver.Text, verb route.Verb) {
		buttons = append(buttons, c.Button(ctx, label.With("plan", p.Label()), targetOf(assignment.Steering(verb, p)))...)
	}
	if p.NeedsPick() {
		buttons = assignment.PickButton(ctx, c, p)
	}
	switch {
	case p.Repeat.IsZero():
		add(solver.Say("plan.button.cancel"), route.Cancel)
		return buttons
	case p.State == study.Paused:
		add(solver.Say("plan.button.resume"), route.Resume)
	default:
		add(solver.Say("plan.button.skip"), route.Skip)
	}
	add(solver.Say("plan.button.stop"), route.Stop)
	return buttons
}
