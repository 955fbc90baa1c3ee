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
}

// maxShown is the most bytes of a program's output that are kept.
const maxShown = 64 << 10

func job() queue.Kind {
	return queue.Kind{Name: jobName, Run: runJob, Reply: reply, Heading: heading}
}

func trialOf(s store.Submission) judge.Trial {
	return judge.Trial{Language: language.Find(s.Language), Code: s.Code, Input: queue.RequestOf[request](s).Input}
}

// runJob keeps standard output as what was got, and standard error as what was said.
func runJob(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	tried, err := job.Judge.Try(ctx, trialOf(job.Submission))
	if err != nil {
		return queue.Outcome{}, err
	}
	result := tried.Result
	result.Got = judge.Printable(string(tried.Stdout[:min(len(tried.Stdout), maxShown)]))
	result.Unshown = len(tried.Stdout) > maxShown
	result.Said += judge.Printable(string(tried.Stderr))
	return queue.Outcome{Result: result}, nil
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
	if queue.RequestOf[request](done.Job).Input == "" {
		lines = append(lines, solver.Say("run.no_input"))
	}
	blocks := append([]chat.Block{c.Lines(lines...)}, outputBlocks(c, done.Result)...)
	if strings.TrimSpace(done.Said) != "" {
		blocks = append(blocks, c.Paragraph(solver.Say("run.stderr")), chat.Code{Text: done.Said, FileName: "stderr.txt"})
	}
	return chat.Reply{Blocks: chat.WithButtons(blocks, changeButton(ctx, c, done.Job)), Private: !done.Job.Public}
}

func outputBlocks(c dispatch.Call, r judge.Result) []chat.Block {
	label := solver.Say("run.output")
	switch {
	case r.Unshown:
		label = solver.Say("run.output_start").Num("limit", maxShown>>10)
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
