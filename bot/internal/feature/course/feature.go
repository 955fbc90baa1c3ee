// Package course serves /course, and gives /assign the course's weeks and problems by topic.
package course

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/group"
	"moobot/bot/internal/route"
	"moobot/bot/internal/words"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store  *store.Store
	Groups group.Directory
}

const nextRoute dispatch.Route[dispatch.NoArgs] = "course.next"

// Commands declares it. What changes a group's work is forwarded to /assign, and needs its rights.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: route.Course.Serve(f.course),
		Actions: []dispatch.Handler{nextRoute.Serve(f.whatNext)},
		Section: dispatch.Learn,
		Params: []dispatch.Param{
			{Name: "action", Kind: chat.WordParam, Help: solver.Say("param.course_action.help")},
			{Name: "deadline", Kind: chat.LineParam, Help: solver.Say("param.course_deadline.help")},
		},
		Public: true,
	}}
}

var onlyAWeek = regexp.MustCompile(`(?i)^(?:week ?)?(\d{1,4}) ?(?:주차?)?$`)

func (f Feature) course(ctx context.Context, c dispatch.Call, args route.CourseArgs) (chat.Reply, error) {
	typed := strings.TrimSpace(args.Action + " " + args.Deadline)
	action, rest := words.Cut(typed)
	rest = strings.TrimSpace(rest)
	if words.Is(action, "start", "시작") {
		return f.start(ctx, c, rest)
	}
	if verb := route.VerbOf(action); verb.IsForPlans() {
		return f.steer(ctx, c, verb, rest)
	}
	reply, err := f.show(ctx, c.For(ctx, false), typed)
	reply.Private = true
	return reply, err
}

// whatNext serves a button, and the phrases that ask the same.
func (f Feature) whatNext(ctx context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	return f.course(ctx, c, route.CourseArgs{Action: "next"})
}

func (f Feature) show(ctx context.Context, c dispatch.Call, typed string) (chat.Reply, error) {
	switch match := onlyAWeek.FindStringSubmatch(typed); {
	case typed == "":
		return f.overview(ctx, c)
	case words.Is(typed, "next", "what next", "다음", "다음 문제"):
		return f.next(ctx, c)
	case match != nil:
		return f.week(ctx, c, match[1])
	}
	return chat.Reply{}, dispatch.Refuse(solver.Say("course.how").With("found", solver.Clip(typed, 40)))
}

func weekNumbered(c dispatch.Call, digits string) (catalog.Week, error) {
	weeks := c.Catalog.Weeks()
	number, err := strconv.Atoi(digits)
	if err != nil || number < 1 || number > len(weeks) {
		return catalog.Week{}, dispatch.Refuse(solver.Say("course.no_week").Num("weeks", len(weeks)))
	}
	return weeks[number-1], nil
}
