package upload

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/solver"
)

type verifyArgs struct {
	Problem string `arg:"verify"`
}

// verify is `moobot problems check` for an organiser who has no access to the server.
func (f Feature) verify(ctx context.Context, c dispatch.Call, args verifyArgs) (chat.Reply, error) {
	problem, err := c.FindAble(args.Problem, catalog.Judging)
	if err != nil {
		return chat.Reply{}, err
	}
	if problem == nil || problem.Tests.Verify == nil {
		return chat.Reply{}, c.Catalog.Unknown(args.Problem)
	}
	kind := verifyJob()
	job := queue.WithRequest(f.Queue.NewJob(c.About(problem)), queue.Request{Kind: kind.Name})
	return f.Queue.Send(ctx, c, kind, store.Judging{Submission: job})
}

func verifyJob() queue.Kind { return queue.Kind{Name: "verify", Run: runVerify, Reply: verifiedReply} }

func runVerify(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	solutions := 0
	report, err := job.Subject.Tests.Verify(ctx, job.Judge, judge.VerifyOptions{Step: func(step judge.Step) {
		if step.Verdict != "" {
			solutions++
		}
	}})
	findings := []solver.Text{solver.Say("add.verified").Num("solutions", solutions).Num("faults", len(report.Faults))}
	if report.TimeLimits != nil {
		findings = append(findings, solver.Say("folder.time_limits").Nest("limits", report.TimeLimits.Text()))
	}
	findings = append(findings, report.Digest()...)
	return queue.Outcome{Findings: findings}, err
}

func verifiedReply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	return verifyJob().Status(ctx, c, done.Job, done.Findings...)
}
