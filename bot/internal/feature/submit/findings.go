package submit

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/solver"
)

func examineSubmission(ctx context.Context, job queue.Job, outcome queue.Outcome) (queue.Outcome, error) {
	tests, err := job.Subject.Tests.Open(ctx)
	if err != nil {
		return outcome, err
	}
	return examineAgainst(ctx, job, outcome, tests)
}

// failureNeedsExamining leaves out a stress test that found no difference, which has no edge cases.
func failureNeedsExamining(outcome queue.Outcome) bool {
	return outcome.Verdict != judge.Accepted && !outcome.Unshown && outcome.NeedsExamining()
}

func (f Feature) examineStress(ctx context.Context, job queue.Job, outcome queue.Outcome) (queue.Outcome, error) {
	r := queue.RequestOf[stressRequest](job.Submission)
	return examineAgainst(ctx, job, outcome, f.Queue.Catalog.OfPrograms(r.Reference, r.Generator))
}

func examineAgainst(ctx context.Context, job queue.Job, outcome queue.Outcome, tests judge.Tests) (_ queue.Outcome, err error) {
	submission := judge.Submission{Tests: tests, Language: language.Find(job.Language), Code: job.Code}
	outcome.Result, err = job.Judge.AddFindings(ctx, submission, outcome.Result)
	return outcome, err
}

// findingsReply keeps findings from the channel, since they quote code that may have been sent as a spoiler.
func findingsReply(ctx context.Context, c dispatch.Call, done queue.Finished) []chat.Block {
	if done.Full {
		return done.FindingBlocks(c.Printer)
	}
	return chat.WithButtons([]chat.Block{c.Lines(solver.Say("examine.hidden"))}, detailsButton(ctx, c, done))
}
