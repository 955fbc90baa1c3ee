package submit

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

var endsInDone = regexp.MustCompile("(?i)^([^`]+)[\\s,](?:done|완료)\\s*$")

// doneList returns the problems of a request such as "2a, 2b done" or "Two Sum LINK done",
// whose first word is not all that names one.
func doneList(c dispatch.Call, args route.SubmitArgs) []study.Task {
	if len(args.Code) > study.MaxTaskText || c.HasMaterial() {
		return nil
	}
	list := endsInDone.FindStringSubmatch(args.Code)
	if list == nil || strings.ContainsAny(list[1], "{}#") && !study.HasLink(list[1]) {
		return nil
	}
	tasks, _ := study.ParseTasks(args.Problem+" "+list[1], func(name string) (study.Task, bool) { // any other text may be a program
		if task, isLabel := study.Labelled(c.Catalog.Assignments(), name); isLabel {
			return task, true
		}
		if found := c.Catalog.Lookup(name); len(found) == 1 {
			return found[0].Task(), true
		}
		return study.Task{}, false
	})
	return tasks
}

// tickAll ticks off none of some tasks if one of them is judged here.
func (f Feature) tickAll(ctx context.Context, c dispatch.Call, tasks []study.Task) (reply chat.Reply, err error) {
	var requests []request
	for _, task := range tasks {
		problem, err := c.Catalog.OfTask(task)
		if err != nil {
			return reply, err
		}
		if problem.Link == "" && f.whyNotJudged(ctx, c.About(problem)) == nil {
			return reply, dispatch.Refuse(solver.Say("several.judged").Nest("problem", problem.Name))
		}
		requests = append(requests, request{intent: toTick, PostedArgs: route.PostedArgs{Problem: c.Key(problem)}})
	}
	if len(requests) == 1 {
		return f.handle(ctx, c, requests[0])
	}
	if _, err := c.ChooseGroup(ctx); err != nil {
		return reply, err
	}
	for _, r := range requests {
		ticked, err := f.handle(ctx, c, r)
		if err != nil {
			return reply, err
		}
		isButtons := func(block chat.Block) bool { _, is := block.(chat.Buttons); return is }
		reply.Blocks = append(reply.Blocks, slices.DeleteFunc(ticked.Blocks, isButtons)...)
	}
	return reply, nil
}
