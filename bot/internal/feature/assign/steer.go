package assign

import (
	"context"
	"slices"

	"moobot/bot/internal/assignment"
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/study/deadline"
	"moobot/solver"
)

// steer carries out an order about a plan.
func (f Feature) steer(ctx context.Context, c dispatch.Call, a assigning) (chat.Reply, error) {
	p, err := f.whichPlan(ctx, c, a)
	if err != nil {
		return chat.Reply{}, err
	}
	current := assignment.Steering(a.Verb, p)
	if a.Was != "" && a.Was != current.Was {
		return chat.Reply{}, assignment.ErrStale
	}
	a.Number = current.Number
	a.Was = current.Was
	switch a.Verb {
	case route.Change:
		return f.readChange(ctx, c, a, p)
	case route.Skip:
		return f.skip(ctx, c, a, p)
	case route.Notify:
		return chat.Reply{Blocks: f.news(ctx, c, a, p, solver.Say("plan.coming"))}, nil
	case route.Pause:
		return f.setState(ctx, c, a, p, study.Paused, solver.Say("plan.paused"))
	case route.Resume:
		return f.setState(ctx, c, a, p, study.Waiting, solver.Say("plan.resumed"))
	case route.Stop, route.Cancel:
		return f.setState(ctx, c, a, p, study.Stopped, solver.Say("plan.stopped"))
	case route.Extend:
	}
	return chat.Reply{}, dispatch.Refuse(solver.Say("plan.change_how").With("plan", p.Label()))
}

// whichPlan takes the one that is named, that gave the assignment which is named, or that alone can be meant.
func (f Feature) whichPlan(ctx context.Context, c dispatch.Call, a assigning) (study.Plan, error) {
	given := numbered(a.assignments, a.Number)
	candidates := slices.DeleteFunc(slices.Clone(a.plans), func(p study.Plan) bool {
		if a.Number == "" {
			return a.Verb == route.Skip && p.Repeat.IsZero() || a.Verb == route.Resume && p.State != study.Paused
		}
		return p.Label() != a.Number && (len(given) == 0 || given[0].Plan != p.Number)
	})
	switch len(candidates) {
	case 0:
		return study.Plan{}, dispatch.Refuse(solver.Say("plan.none_such"))
	case 1:
		return candidates[0], nil
	}
	return study.Plan{}, c.RefuseWith(func(c dispatch.Call) []chat.Block {
		blocks := c.Paragraphs(solver.Say("plan.which"))
		var buttons chat.Buttons
		for _, p := range candidates {
			chosen := a.Order
			chosen.Number = p.Label()
			blocks = append(blocks, c.Lines(f.planLines(ctx, c, a, p, !c.NoPrivateReply)...))
			buttons = append(buttons, c.Button(ctx, solver.Literal(chosen.Number), targetOf(chosen))...)
		}
		return chat.WithButtons(blocks, buttons)
	})
}

func (f Feature) readChange(ctx context.Context, c dispatch.Call, a assigning, p study.Plan) (chat.Reply, error) {
	if typed(a.Order) == "" && p.Picking == study.Fixed {
		return chat.Reply{}, dispatch.Refuse(solver.Say("plan.change_how").With("plan", p.Label()))
	}
	if typed(a.Order) == "" {
		how := solver.Say("plan.turn.how").Nest("time", a.calendar.Spell(p.Next.Due, a.now))
		return chat.Reply{}, c.Ask(how, targetOf(a.Order), func(c dispatch.Call) []chat.Field {
			label, example := c.Plain(solver.Say("param.problems.name")), c.Plain(solver.Say("param.problems.help"))
			return []chat.Field{{Name: "problems", Label: label, Example: example, Multiline: true}}
		})
	}
	r, err := f.readOrder(ctx, c, a)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.changePlan(ctx, c, a, p, r)
}

// changePlan is also how a round's problems are picked.
func (f Feature) changePlan(ctx context.Context, c dispatch.Call, a assigning, p study.Plan, r request) (chat.Reply, error) {
	if err := a.checkPick(c, r, p.Next); err != nil {
		return chat.Reply{}, err
	}
	heading := solver.Say("plan.changed")
	if p.Picking != study.Fixed && len(r.tasks) > 0 {
		heading = solver.Say("plan.picked")
	}
	p = r.changedPlan(p, a.now)
	if p.State == study.Asking && p.Next.Given.After(a.now) {
		p.State = study.Waiting
	}
	if !p.Repeat.IsZero() && !p.Next.Due.Before(p.Repeat.Due(a.calendar, p.Repeat.After(p.Day))) {
		return chat.Reply{}, c.Mendable(solver.Say("plan.overruns").With("plan", p.Label()))
	}
	if err := f.checkPlan(ctx, c, a, p); err != nil {
		return chat.Reply{}, err
	}
	return f.savePlan(ctx, c, a, p, r.when.Deadline, heading)
}

// savePlan announces a round that starts at once. Otherwise it answers in private, as the problems must stay hidden.
func (f Feature) savePlan(ctx context.Context, c dispatch.Call, a assigning, p study.Plan, read deadline.Deadline, heading solver.Text) (chat.Reply, error) {
	saved, given, err := f.Giver.Save(ctx, c, a.group, p)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case given != nil:
		return f.announce(ctx, c, a, *given, read)
	case saved.State == study.Stopped:
		return chat.Reply{}, dispatch.Refuse(solver.Say("plan.over").With("plan", saved.Label()))
	}
	c = c.For(ctx, false)
	blocks := []chat.Block{c.Lines(slices.Concat([]solver.Text{heading}, f.planLines(ctx, c, a, saved, !c.NoPrivateReply))...)}
	blocks = append(blocks, guessNote(ctx, c, a.calendar, saved.Next, deadline.Deadline{Guess: read.Guess, Clock: read.Clock})...)
	if !c.NoPrivateReply {
		blocks = append(blocks, assignment.Warnings(ctx, c, saved.Next.Tasks)...)
	}
	if !a.onlyPicks {
		notify := c.Button(ctx, solver.Say("plan.button.notify"), targetOf(assignment.Steering(route.Notify, saved)))
		blocks = chat.WithButtons(blocks, planButtons(ctx, c, saved), notify)
	}
	return chat.Reply{Blocks: blocks, Private: true}, nil
}

func (f Feature) announce(ctx context.Context, c dispatch.Call, a assigning, given study.Assignment, read deadline.Deadline) (chat.Reply, error) {
	announcement, err := f.Giver.Announce(ctx, c, a.group, given)
	if err != nil {
		return chat.Reply{}, err
	}
	return a.withRemarks(ctx, c, announcement, given, read), nil
}

func (f Feature) skip(ctx context.Context, c dispatch.Call, a assigning, p study.Plan) (chat.Reply, error) {
	due := a.calendar.Spell(p.Next.Due, a.now)
	if which := typed(a.Order); which != "" && !words.Is(which, "next", "one", "once", "a week", "one week", "1 week", "한 주", "한 번", "1주", "다음") {
		read, err := a.deadlines().Read(which)
		day := a.calendar.Day(read.Due)
		if err != nil || !read.Due.After(p.Next.Given) || day > p.Day && day.Monday() != p.Day.Monday() || day >= p.Repeat.After(p.Day) {
			return chat.Reply{}, dispatch.Refuse(solver.Say("plan.only_next").Nest("time", due).With("plan", p.Label()))
		}
	}
	return f.saveAndTell(ctx, c, a, p.Skipped(a.calendar), solver.Say("plan.skipped").Nest("time", due))
}

func (f Feature) setState(ctx context.Context, c dispatch.Call, a assigning, p study.Plan, state study.PlanState, heading solver.Text) (chat.Reply, error) {
	switch {
	case typed(a.Order) != "":
		return chat.Reply{}, extraWords(a, p.Label())
	case state == p.State, state == study.Waiting && p.State != study.Paused:
		return chat.Reply{}, assignment.ErrStale
	}
	p.State = state
	return f.saveAndTell(ctx, c, a, p, heading)
}

// saveAndTell tells the channel what has become of a repeat. It never heard of any other plan.
func (f Feature) saveAndTell(ctx context.Context, c dispatch.Call, a assigning, p study.Plan, heading solver.Text) (chat.Reply, error) {
	saved, given, err := f.Giver.Save(ctx, c, a.group, p)
	if err != nil {
		return chat.Reply{}, err
	}
	if given != nil {
		return f.announce(ctx, c, a, *given, deadline.Deadline{})
	}
	isPrivate := p.Repeat.IsZero()
	c = c.For(ctx, !isPrivate)
	return chat.Reply{Blocks: f.news(ctx, c, a, saved, heading), Private: isPrivate}, nil
}
