package stress

import (
	"context"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/report"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/solver"
)

// testsRequest is stored with a job on a problem's own tests.
type testsRequest struct {
	queue.Request
	// Key names the problem on a button, as its caller's catalogue did.
	Key string `json:"key"`
}

// withTests judges a program as /submit does, but off the record.
func (f Feature) withTests(ctx context.Context, c dispatch.Call, m material) (chat.Reply, error) {
	if err := c.Problem.Tests.Ready(ctx); err != nil {
		return chat.Reply{}, err
	}
	if m.programs[mine].isEmpty() {
		return form(ctx, c, m, []int{mine}), nil
	}
	if err := f.checkRoles(ctx, c, m); err != nil {
		return chat.Reply{}, err
	}
	kind := f.testsJob()
	s := queue.WithRequest(f.Queue.NewJob(c), testsRequest{Request: queue.Request{Kind: kind.Name}, Key: c.Key(c.Problem)})
	return f.send(ctx, c, kind, s, m.programs[mine].Source)
}

func (f Feature) testsJob() queue.Kind {
	tests := report.Tests(report.ProblemsTests)
	return queue.Kind{
		Name:        "stress.tests",
		Run:         tests.Run,
		Reply:       testsReply,
		Heading:     heading,
		Follow:      tests.Examine,
		NeedsFollow: queue.Outcome.NeedsExamining,
		FollowReply: report.Findings,
	}
}

func testsReply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	s := done.Job
	lines := slices.Concat([]solver.Text{done.Headline(subject(c, s)), done.Summary()}, done.SourceNotes(), []solver.Text{solver.Say("stress.own_tests")})
	reply := report.Verdict(ctx, c, done, lines)
	// In a channel, anyone could press it and hand the program in as their own.
	if done.Verdict == judge.Accepted && !s.Public {
		code := program.Tagged(language.Source{Language: language.Find(s.Language), Code: s.Code})
		submit := route.Submit.To(route.SubmitArgs{Problem: queue.RequestOf[testsRequest](s).Key, Code: code})
		reply.Blocks = chat.WithButtons(reply.Blocks, c.Button(ctx, solver.Say("stress.button.submit"), submit))
	}
	return reply
}
