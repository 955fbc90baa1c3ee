// Package report runs a job's program against some tests, and words the verdict.
package report

import (
	"context"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

// Tests opens those that a job's program must pass.
type Tests func(context.Context, queue.Job) (judge.Tests, error)

// ProblemsTests are those of the job's own problem.
func ProblemsTests(ctx context.Context, job queue.Job) (judge.Tests, error) {
	if job.Subject.Tests == nil { // this machine lacks the folder that a link leads to
		return nil, catalog.ErrNotHere
	}
	return job.Subject.Tests.Open(ctx)
}

// Run judges a job's program.
func (open Tests) Run(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	tests, err := open(ctx, job)
	if err != nil {
		return queue.Outcome{}, err
	}
	result, err := job.Judge.Judge(ctx, judge.Submission{
		Tests:     tests,
		Language:  language.Find(job.Language),
		Code:      job.Code,
		Shrinking: job.Shrinking,
	})
	return queue.Outcome{Result: result}, err
}

// Examine adds findings to the outcome of Run.
func (open Tests) Examine(ctx context.Context, job queue.Job, outcome queue.Outcome) (queue.Outcome, error) {
	tests, err := open(ctx, job)
	if err != nil {
		return outcome, err
	}
	submission := judge.Submission{Tests: tests, Language: language.Find(job.Language), Code: job.Code}
	outcome.Result, err = job.Judge.AddFindings(ctx, submission, outcome.Result)
	return outcome, err
}

// Title says what a job is about, and in which language.
func Title(subject solver.Text, s store.Submission) solver.Text {
	return solver.Say("submit.title").Nest("problem", subject).With("language", language.Find(s.Language).Name)
}

// Verdict follows some lines with the failing test, or with a button for it.
func Verdict(ctx context.Context, c dispatch.Call, done queue.Finished, lines []solver.Text) chat.Reply {
	if !done.Full && done.Found != nil {
		lines = append(lines, solver.Say("examine.hidden"))
	}
	blocks := []chat.Block{c.Lines(lines...)}
	if !done.Full {
		if len(done.Exhibits()) > 0 {
			blocks = chat.WithButtons(blocks, DetailsButton(ctx, c, done))
		}
		return chat.Reply{Blocks: blocks}
	}
	problem, _ := c.Catalog.Get(done.Job.Task()) // a verdict still shows where its problem is not
	var pitfalls judge.Pitfalls
	if problem != nil {
		pitfalls = problem.Pitfalls
	}
	blocks = append(blocks, done.ExhibitBlocks(c.Printer)...)
	if remarks := slices.Concat(done.Difference(), done.Diagnosis(pitfalls)); len(remarks) > 0 {
		blocks = append(blocks, c.Lines(remarks...))
	}
	if done.Input != "" {
		blocks = chat.WithButtons(blocks, route.ExplainButton(ctx, c, problem, done.Input))
	}
	return chat.Reply{Blocks: blocks, Private: true}
}

// Findings keeps them from the channel, since they quote code that may have been sent as a spoiler.
func Findings(ctx context.Context, c dispatch.Call, done queue.Finished) []chat.Block {
	if done.Full {
		return done.FindingBlocks(c.Printer)
	}
	return chat.WithButtons([]chat.Block{c.Lines(solver.Say("examine.hidden"))}, DetailsButton(ctx, c, done))
}

// DetailsButton shows whoever clicks it all of a public job's result.
func DetailsButton(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Buttons {
	return c.Button(ctx, solver.Say("submit.details"), route.Details.To(route.DetailsArgs{Submission: done.Job.ID}))
}
