package run

import (
	"context"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

const jobName = "run"

// request is stored with a job, whose own code is the program.
type request struct {
	queue.Request
	Input string `json:"input,omitempty"`
	// Unused is set if there is no input, and text beside the code was taken for a remark.
	Unused bool `json:"unused,omitempty"`
}

// maxShown is the most bytes of a program's output that are kept.
const maxShown = 64 << 10

func job() queue.Kind {
	return queue.Kind{
		Name:        jobName,
		Run:         runJob,
		Reply:       reply,
		Heading:     heading,
		Follow:      examine,
		NeedsFollow: queue.Outcome.NeedsExamining,
		FollowReply: findingBlocks,
	}
}

func trialOf(s store.Submission) judge.Trial {
	trial := judge.Trial{Language: language.Find(s.Language), Code: s.Code, Input: queue.RequestOf[request](s).Input}
	trial, _ = trial.Detected() // Arguments were checked when they were sent. An older job runs as a program.
	return trial
}

func runJob(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	tried, err := job.Judge.Try(ctx, trialOf(job.Submission))
	if err != nil {
		return queue.Outcome{}, err
	}
	result := tried.Result
	output := tried.ReadableOutput()
	result.Got = judge.Printable(string(output[:min(len(output), maxShown)]))
	result.Unshown = len(output) > maxShown
	result.Stderr = judge.Printable(string(tried.Streams.Stderr))
	return queue.Outcome{Result: result}, nil
}

func examine(ctx context.Context, job queue.Job, outcome queue.Outcome) (_ queue.Outcome, err error) {
	outcome.Result, err = job.Judge.AddTrialFindings(ctx, trialOf(job.Submission), outcome.Result)
	return outcome, err
}

func findingBlocks(_ context.Context, c dispatch.Call, done queue.Finished) []chat.Block {
	return queue.Outcome{Result: done.TrialFindings()}.FindingBlocks(c.Printer)
}

func heading(_ context.Context, _ dispatch.Call, s store.Submission) []solver.Text {
	return []solver.Text{solver.Say("run.title").With("language", language.Find(s.Language).Name)}
}

func reply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	lines := done.TrialLines()
	if done.Verdict == judge.CompileError {
		blocks := append([]chat.Block{c.Lines(lines...)}, done.ExhibitBlocks(c.Printer)...)
		return chat.Reply{Blocks: blocks, Private: !done.Job.Public}
	}
	if r := queue.RequestOf[request](done.Job); r.Unused {
		lines = append(lines, solver.Say("run.text_unused"))
	} else if r.Input == "" {
		lines = append(lines, solver.Say("run.no_input"))
	}
	blocks := append([]chat.Block{c.Lines(lines...)}, outputBlocks(c, done.Result)...)
	if strings.TrimSpace(done.Stderr) != "" {
		label := solver.Say("run.stderr")
		if done.Function != nil {
			label = solver.Say("run.printed")
		}
		blocks = append(blocks, c.Paragraph(label), chat.Code{Text: done.Stderr, FileName: "stderr.txt"})
	}
	blocks = append(blocks, findingBlocks(ctx, c, done)...)
	return chat.Reply{Blocks: chat.WithButtons(blocks, changeButton(ctx, c, done.Job)), Private: !done.Job.Public}
}

func outputBlocks(c dispatch.Call, r judge.Result) []chat.Block {
	label := solver.Say("run.output")
	switch {
	case r.Unshown:
		label = solver.Say("run.output_start").Num("limit", maxShown>>10)
	case r.Function != nil && r.Got == "":
		return c.Paragraphs(solver.Say("run.no_result"))
	case r.Function != nil:
		label = solver.Say("run.returned")
	case r.Got == "":
		return c.Paragraphs(solver.Say("run.no_output"))
	case strings.TrimSpace(r.Got) == "":
		return c.Paragraphs(solver.Say("run.blank_output"))
	}
	return []chat.Block{c.Paragraph(label), chat.Code{Text: r.Got, FileName: "output.txt"}}
}

func changeButton(ctx context.Context, c dispatch.Call, s store.Submission) chat.Buttons {
	return c.FormButton(ctx, solver.Say("run.change"), changeRoute.To(jobArgs{Job: s.ID}))
}
