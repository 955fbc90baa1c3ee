package submit

import (
	"context"
	"fmt"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/solver"
)

// latestRoute answers "why is it wrong?".
const latestRoute dispatch.Route[route.ProblemArgs] = "submit.latest"

// showLatest shows the caller their own latest verdict again, with all its details.
func (f Feature) showLatest(ctx context.Context, c dispatch.Call, args route.ProblemArgs) (chat.Reply, error) {
	problem, err := c.Find(args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	latest, err := f.Store.LatestSubmission(ctx, c.Space, c.User, problem.Task().Problem)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("looking for the latest verdict: %w", err)
	}
	switch {
	case isAboutOtherWork(ctx, c, latest) && problem != nil:
		return c.Forward(ctx, route.Submit.To(route.SubmitArgs{Problem: c.Key(problem)}))
	case isAboutOtherWork(ctx, c, latest):
		c.Unnamed = true // it may be a program, or an input with its output
		return c.Forward(ctx, route.Solve.To(route.InputArgs{}))
	case c.NoPrivateReply:
		return c.BehindButton(ctx, solver.Say("private.personal")), nil
	case latest.ID == "" && problem != nil:
		return chat.Reply{}, dispatch.Refuse(solver.Say("latest.none_for").Nest("problem", problem.Name).Num("days", store.KeepDays))
	case latest.ID == "":
		return chat.Reply{}, dispatch.Refuse(solver.Say("latest.none").Num("days", store.KeepDays))
	case latest.Result == "":
		return c.Reply(solver.Say("latest.pending").Nest("problem", c.Catalog.Name(latest.Task()))), nil
	}
	return f.submissionJob().Result(ctx, c, latest, true)
}

// isAboutOtherWork reports whether the question comes with a file, or replies to another
// message than the one that was judged.
func isAboutOtherWork(ctx context.Context, c dispatch.Call, latest store.Submission) bool {
	if len(c.Attachments) > 0 || !c.HasQuoted() {
		return len(c.Attachments) > 0
	}
	quoted, err := c.Quoted(ctx)
	return err == nil && quoted.Posting.ID != latest.Message
}
