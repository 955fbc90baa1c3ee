// Package run serves /run, which runs a member's program on their own input. It names no
// problem and no group, so nothing that it does can reach the board.
package run

import (
	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// Feature serves that command.
type Feature struct {
	Store *store.Store
	Queue *queue.Queue
}

const (
	// changeRoute asks for another input for a job's program, and againRoute runs it on that.
	changeRoute dispatch.Route[jobArgs] = "run.change"
	againRoute  dispatch.Route[jobArgs] = "run.again"
)

type jobArgs struct {
	Job   string `arg:"job"`
	Input string `arg:"input"`
}

const (
	inputParam     = "input"
	inputFileParam = "input-file"
)

// Commands declares it.
func (f Feature) Commands() []dispatch.Command {
	return []dispatch.Command{{
		Handler: route.Run.Serve(f.run),
		Actions: []dispatch.Handler{changeRoute.Serve(f.askForInput), againRoute.Serve(f.runAgain)},
		Section: dispatch.Judge,
		Params: []dispatch.Param{
			{Name: "code", Kind: chat.LongParam, Required: true},
			{Name: inputParam, Kind: chat.LongParam, Help: solver.Say("param.stdin.help")},
			{Name: "file", Kind: chat.FileParam, Help: solver.Say("param.source_file.help")},
			{Name: inputFileParam, Kind: chat.FileParam, Help: solver.Say("param.file.help")},
		},
		Needs:     solver.Say("run.needed"),
		FileLabel: solver.Say("run.or_files"),
		TakesCode: true,
	}}
}

// Jobs declares what it asks of the queue.
func (f Feature) Jobs() queue.Kinds { return queue.Kinds{job()} }
