package course

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

var (
	namedWeek = regexp.MustCompile(`(?i)(?:\b(?:at|from) )?\bweek ?(\d{1,4})\b,?|(\d{1,4}) ?주차(?:부터)?`)
	// A bare number is a week's only where no deadline starts like that.
	bareWeek = regexp.MustCompile(`(?i)^(\d{1,2})($| +(?:every|mon|tue|wed|thu|fri|sat|sun|매주|[월화수목금토일]요일))`)
)

// cutWeek takes the number of a week out of a text. Without one it is the first.
func cutWeek(text string) (number, rest string) {
	if match := namedWeek.FindStringSubmatch(text); match != nil {
		return cmp.Or(match[1], match[2]), strings.TrimSpace(strings.Replace(text, match[0], "", 1))
	}
	if match := bareWeek.FindStringSubmatch(text); match != nil {
		return match[1], strings.TrimSpace(text[len(match[1]):])
	}
	return "1", text
}

func (f Feature) start(ctx context.Context, c dispatch.Call, text string) (chat.Reply, error) {
	number, deadline := cutWeek(text)
	if _, err := weekNumbered(c, number); err != nil {
		return chat.Reply{}, err
	}
	switch _, isRunning, err := f.plan(ctx, c); {
	case err != nil:
		return chat.Reply{}, err
	case isRunning:
		return chat.Reply{}, dispatch.Refuse(solver.Say("course.already"))
	case deadline == "":
		return chat.Reply{}, dispatch.Refuse(solver.Say("course.when"))
	}
	return c.Forward(ctx, route.Assign.To(route.AssignArgs{Problems: weeksSource + "/" + number, Deadline: deadline}))
}

func (f Feature) steer(ctx context.Context, c dispatch.Call, verb route.Verb, rest string) (chat.Reply, error) {
	p, isRunning, err := f.plan(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	if !isRunning {
		return chat.Reply{}, dispatch.Refuse(solver.Say("course.not_running"))
	}
	return c.Forward(ctx, route.Amend.To(route.Order{Verb: verb, Number: p.Label(), Problems: rest}))
}

// plan returns the one that gives this channel the course's weeks.
func (f Feature) plan(ctx context.Context, c dispatch.Call) (_ study.Plan, found bool, _ error) {
	plans, err := f.Store.Plans(ctx, f.Groups.Here(ctx, c.Origin))
	if err != nil {
		return study.Plan{}, false, fmt.Errorf("reading the plans: %w", err)
	}
	i := slices.IndexFunc(plans, func(p study.Plan) bool { return p.Next.Source == weeksSource })
	if i < 0 {
		return study.Plan{}, false, nil
	}
	return plans[i], true, nil
}

// status says whether the course runs in this channel.
func (f Feature) status(ctx context.Context, c dispatch.Call) (solver.Text, error) {
	p, isRunning, err := f.plan(ctx, c)
	switch {
	case !isRunning:
		return solver.Say("course.invite"), err
	case p.State == study.Paused:
		return solver.Say("course.paused").Num("number", p.Next.Step+1), nil
	}
	calendar, err := f.Groups.Calendar(ctx, c.Space)
	if err != nil {
		return solver.Text{}, err
	}
	return solver.Say("course.running").Num("number", p.Next.Step+1).Nest("time", calendar.Spell(p.Next.Given, f.Groups.Now())), nil
}
