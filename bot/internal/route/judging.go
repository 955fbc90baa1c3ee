package route

import (
	"context"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/solver"
)

// The routes that follow on from a program.
const (
	// Details is a job's whole result, in private.
	Details dispatch.Route[DetailsArgs] = "submit.details"
	Stress  dispatch.Route[StressArgs]  = "stress"
	// WhichStress offers Stress for each problem of an assignment.
	WhichStress dispatch.Route[AssignmentArgs] = "stress.which"
)

// AssignmentArgs name one of the group's assignments.
type AssignmentArgs struct {
	Number int `arg:"number"`
}

// DetailsArgs name a job.
type DetailsArgs struct {
	Submission string `arg:"details"`
}

// StressArgs are a member's program, and what to test it against.
type StressArgs struct {
	Problem string `arg:"problem"`
	Mine    string `arg:"mine"`
	Correct string `arg:"correct"`
	// Generator is a program, or a page's examples and constraints.
	Generator string `arg:"generator"`
}

// CounterexampleButton starts a search, and asks for whatever the arguments lack.
func CounterexampleButton(ctx context.Context, c dispatch.Call, args StressArgs) chat.Buttons {
	if args.Mine == "" {
		return c.FormButton(ctx, solver.Say("stress.button.find"), Stress.To(args))
	}
	return c.Button(ctx, solver.Say("stress.button.find"), Stress.To(args))
}

// AssignmentCounterexampleButton is for an assignment's post. The row is empty unless a task is on
// another site, where a failing test stays hidden.
func AssignmentCounterexampleButton(ctx context.Context, c dispatch.Call, a study.Assignment) chat.Buttons {
	switch {
	case !slices.ContainsFunc(a.Tasks, func(task study.Task) bool { return c.Catalog.Link(task) != "" }):
		return nil
	case len(a.Tasks) == 1:
		return CounterexampleButton(ctx, c, StressArgs{Problem: c.Catalog.Key(a.Tasks[0].Problem)})
	}
	return c.Button(ctx, solver.Say("stress.button.find"), WhichStress.To(AssignmentArgs{Number: a.Number}))
}
