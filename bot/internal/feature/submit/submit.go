package submit

import (
	"context"
	"errors"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (f Feature) submit(ctx context.Context, c dispatch.Call, args route.SubmitArgs) (chat.Reply, error) {
	if tasks := doneList(c, args); tasks != nil {
		return f.tickAll(ctx, c, tasks)
	}
	return f.handle(ctx, c, request{PostedArgs: route.PostedArgs{Problem: args.Problem, Code: args.Code}})
}

// resume serves a button that holds a request.
func (f Feature) resume(wanted intent) func(context.Context, dispatch.Call, route.PostedArgs) (chat.Reply, error) {
	return func(ctx context.Context, c dispatch.Call, args route.PostedArgs) (chat.Reply, error) {
		return f.handle(ctx, c, request{intent: wanted, PostedArgs: args})
	}
}

// judgeAgain claims an edited message whose program has been judged.
func (f Feature) judgeAgain(ctx context.Context, c dispatch.Call, m chat.Message) (dispatch.Target, bool) {
	content := chat.Content{Text: m.Text, Attachments: c.Attachments}
	claimed := !f.judgedAs(ctx, c, m.ID).IsZero() && program.IsIn(ctx, c, content)
	return route.Submit.To(route.SubmitArgs{Code: m.Text}), claimed
}

// work is a request with its program, which may be empty, and the group that it counts for.
type work struct {
	request
	program program.Program
	group   study.Group
	// leftOut counts the blocks and files that are neither the program nor its input.
	leftOut int
}

// isUnjudged reports whether the program is in a language that is never judged.
func (w work) isUnjudged() bool { return w.program.Language != nil && !w.program.Language.Judged() }

func (f Feature) handle(ctx context.Context, c dispatch.Call, r request) (chat.Reply, error) {
	w, err := f.read(ctx, c, r.withWholeTitle(c).withTypedIntent())
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.As(w.target())
	w.group, err = f.creditedGroup(ctx, c, w.program.Posting)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.In(ctx, w.group)
	problem, err := c.Find(w.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.About(problem)
	w.Problem = c.Key(problem)
	if reasons := f.whyNotJudged(ctx, c); reasons != nil {
		reply, err := f.selfReport(ctx, c, w, reasons)
		if err == nil && f.canRun(ctx, c, w) {
			reply.Blocks = withRunOffer(ctx, c, reply.Blocks, route.RunArgs{Code: w.Code, Input: w.Input})
		}
		return reply, err
	}
	switch {
	case w.isUnjudged():
		return f.selfReport(ctx, c, w, f.Queue.WhyNotIn(ctx, w.program.Language))
	case w.intent == toUndo, // of a tick in such a language
		w.intent == toTick && w.program.Code == "" && problem != nil && problem.Link != "": // it was set as a link
		return f.selfReport(ctx, c, w, []solver.Text{solver.Say("tick.judged")})
	case w.program.Code == "" && w.intent != toJudge:
		return chat.Reply{}, dispatch.Refuse(solver.Say("tick.judged"))
	case problem == nil && f.canRun(ctx, c, w):
		return chat.Reply{}, askRunOrJudge(ctx, c, w.request)
	case w.program.Code == "" || problem == nil:
		return chat.Reply{}, c.Incomplete()
	}
	return f.judge(ctx, c, w)
}

// read finds a request's program, and from it the problem if none is named.
func (f Feature) read(ctx context.Context, c dispatch.Call, r request) (work, error) {
	content, err := r.content(c)
	if err != nil {
		return work{}, err
	}
	p, err := program.Find(ctx, c, content)
	if err != nil || p.Code == "" {
		return work{request: r, program: p}, err
	}
	r = r.withProgram(p)
	if r.Problem == "" {
		r.Problem = f.guessProblem(ctx, c, p)
	}
	if err := checkOnlyProgram(ctx, c, r, p); err != nil {
		return work{}, err
	}
	return work{request: r, program: p}.withInput(ctx, c), nil
}

// creditedGroup is the author's, who is asked only if it is they who are calling, in private.
func (f Feature) creditedGroup(ctx context.Context, c dispatch.Call, posting chat.Posting) (study.Group, error) {
	if posting.ID != "" && (!c.Direct || posting.Author != c.User) {
		return f.Groups.Usual(ctx, c.Origin, posting.Author), nil
	}
	return c.ChooseGroup(ctx)
}

// whyNotJudged returns the reasons why nobody will judge a program for the call's problem, or nil.
func (f Feature) whyNotJudged(ctx context.Context, c dispatch.Call) []solver.Text {
	if c.Problem != nil && c.Problem.Tests == nil {
		return []solver.Text{solver.Say("tick.elsewhere").Nest("problem", c.Problem.Name)}
	}
	if c.Problem != nil {
		// Any other fault is the judge's to report.
		if fault, ok := errors.AsType[*catalog.Error](c.Problem.Tests.Ready(ctx)); ok && fault.Unsupported {
			return []solver.Text{fault.Text}
		}
	}
	why, off := f.Queue.Off(ctx, c)
	switch {
	case !off:
		return nil
	case c.Problem != nil && c.Problem.Native() == nil:
		return []solver.Text{why}
	}
	return []solver.Text{why, solver.Say("submit.instead")}
}

func (f Feature) judge(ctx context.Context, c dispatch.Call, w work) (chat.Reply, error) {
	if err := f.Queue.CheckLanguage(ctx, c, w.program.Source); err != nil {
		return chat.Reply{}, err
	}
	j := store.Judging{Submission: f.Queue.NewJob(c)}
	if w.Input != "" || w.leftOut > 0 {
		j.Submission = queue.WithRequest(j.Submission, beside{Input: w.Input, LeftOut: w.leftOut})
	}
	j.Language = w.program.Language.ID
	j.Code = w.program.Code
	if posting := w.program.Posting; posting.ID != "" {
		j.Message = posting.ID
		j.Author = posting.Author
		j.Public = !c.Direct
		if !posting.At.IsZero() && posting.At.Before(j.SentAt) {
			j.SentAt = posting.At
		}
	}
	if j.Author != "" {
		j.Group = w.group
		f.Groups.Enrol(ctx, c.Origin, w.group, study.Work{User: j.Author, Problem: j.Problem}, j.SentAt)
	}
	j.Announces = !j.Public && j.Author == c.User && (!c.Direct || w.group != f.Groups.Here(ctx, c.Origin))
	return f.Queue.Send(ctx, c, f.submissionJob(), j)
}
