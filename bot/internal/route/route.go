// Package route names the routes that one feature's buttons lead to in another.
// A route that only its own feature uses stays there.
package route

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/solver"
)

// The routes.
const (
	Solve   dispatch.Route[InputArgs] = "solve"
	Explain dispatch.Route[InputArgs] = "explain"
	// Browse is /problem in private.
	Browse dispatch.Route[ProblemArgs] = "problem.browse"
	Submit dispatch.Route[SubmitArgs]  = "submit"
	Run    dispatch.Route[RunArgs]     = "run"
	// Tick says that the member is done with a problem that is not judged.
	Tick      dispatch.Route[PostedArgs]   = "submit.tick"
	Practice  dispatch.Route[ProblemArgs]  = "practice"
	Settings  dispatch.Route[SettingsArgs] = "settings"
	Course    dispatch.Route[CourseArgs]   = "course"
	Solutions dispatch.Route[ProblemArgs]  = "solutions"
)

// ProblemArgs name a problem, or none.
type ProblemArgs struct {
	Problem string `arg:"problem"`
}

// InputArgs are an input for a problem.
type InputArgs struct {
	Problem string `arg:"problem"`
	Input   string `arg:"input"`
}

// SubmitArgs are a program for a problem.
type SubmitArgs struct {
	Problem string `arg:"problem"`
	Code    string `arg:"code"`
}

// PostedArgs are a program that may have come in a message.
type PostedArgs struct {
	Problem string `arg:"problem"`
	Code    string `arg:"code"`
	// Posting is that message's [chat.Posting] as JSON, or empty.
	Posting string `arg:"of"`
	// Input came beside the program, and is only for the offer to run it on that.
	Input string `arg:"input"`
}

// RunArgs are a program and what it reads.
type RunArgs struct {
	Code  string `arg:"code"`
	Input string `arg:"input"`
}

// CourseArgs say what to do with the course. Without any, it is shown.
type CourseArgs struct {
	Action   string `arg:"action"`
	Deadline string `arg:"deadline"`
}

// SettingsArgs change a setting, or without any show them all.
type SettingsArgs struct {
	Setting string `arg:"setting"`
	Value   string `arg:"value"`
}

// ExplainButton leads to the steps for an input. The row is empty if the problem has none to show.
func ExplainButton(ctx context.Context, c dispatch.Call, problem *catalog.Problem, input string) chat.Buttons {
	if problem == nil || !problem.Can(catalog.Tracing) {
		return nil
	}
	return c.Button(ctx, solver.Say("explain.button"), Explain.To(InputArgs{Problem: c.Key(problem), Input: input}))
}
