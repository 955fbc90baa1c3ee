package solve

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/input"
	"moobot/bot/internal/queue"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/solver"
)

// The kinds of job, for a problem whose programs must be built and run.
var (
	solveJob  = queue.Kind{Name: "solve", Run: runSolve, Reply: solvedReply}
	checkJob  = queue.Kind{Name: "check", Run: runCheck, Reply: checkedReply}
	genJob    = queue.Kind{Name: "gen", Run: runGen, Reply: generatedReply}
	revealJob = queue.Kind{Name: "reveal", Run: runReveal, Reply: revealedReply}
)

// request is stored with each of them.
type request struct {
	queue.Request
	Input  string      `json:"input,omitempty"`
	Answer string      `json:"answer,omitempty"`
	Size   solver.Size `json:"size,omitempty"`
	Seed   uint64      `json:"seed,omitempty"`
}

// mayAnswer says why the call's problem gives no answers now.
func (f Feature) mayAnswer(ctx context.Context, c dispatch.Call) error {
	if err := c.Problem.Solver.Ready(ctx); err != nil {
		return err
	}
	return f.Inputs.Guard.CheckMock(ctx, c, c.Problem)
}

func (f Feature) queueSolve(ctx context.Context, c dispatch.Call) (chat.Reply, error) {
	if err := f.mayAnswer(ctx, c); err != nil {
		return chat.Reply{}, err
	}
	text, _, err := input.Verbatim(ctx, c, "")
	if err != nil {
		return chat.Reply{}, err
	}
	job := f.newJob(c, solveJob, request{Input: text})
	job.Public = !c.Direct
	return f.Queue.Send(ctx, c, solveJob, job)
}

func (f Feature) queueCheck(ctx context.Context, c dispatch.Call, args checkArgs) (reply chat.Reply, err error) {
	if err := f.mayAnswer(ctx, c); err != nil {
		return reply, err
	}
	if args.Input, args.Answer, err = input.Verbatim(ctx, c, args.Answer); err != nil {
		return reply, err
	}
	c = c.As(checkRoute.To(args))
	if args.Answer == "" {
		return reply, c.Incomplete()
	}
	return f.queuePrivately(ctx, c, checkJob, request{Input: args.Input, Answer: args.Answer})
}

func (f Feature) queuePrivately(ctx context.Context, c dispatch.Call, kind queue.Kind, r request) (chat.Reply, error) {
	if c.NoPrivateReply {
		return c.BehindButton(ctx, solver.Say("private.offer")), nil
	}
	return f.Queue.Send(ctx, c, kind, f.newJob(c, kind, r))
}

func (f Feature) newJob(c dispatch.Call, kind queue.Kind, r request) store.Judging {
	r.Kind = kind.Name
	return store.Judging{Submission: queue.WithRequest(f.Queue.NewJob(c), r)}
}

func runSolve(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	r := queue.RequestOf[request](job.Submission)
	return textOutcome(job.Subject.Solver.Solve(ctx, job.Judge, r.Input))
}

func runCheck(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	r := queue.RequestOf[request](job.Submission)
	result, err := job.Subject.Solver.Check(ctx, job.Judge, r.Input, r.Answer)
	return queue.Outcome{Result: result}, err
}

func runGen(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	return textOutcome(generate(ctx, job))
}

func runReveal(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	text, err := generate(ctx, job)
	if err != nil {
		return queue.Outcome{}, err
	}
	return textOutcome(job.Subject.Solver.Solve(ctx, job.Judge, text))
}

func generate(ctx context.Context, job queue.Job) (string, error) {
	s := sampleOf(job.Submission)
	return job.Subject.Generator.Generate(ctx, job.Judge, s.size, s.seed)
}

func sampleOf(job store.Submission) sample {
	r := queue.RequestOf[request](job)
	return sample{task: job.Task(), size: r.Size, seed: r.Seed}
}

// textOutcome keeps a text as the expected output.
func textOutcome(text string, err error) (queue.Outcome, error) {
	if len(text) > dispatch.MaxOutput {
		err = &folder.Fault{Why: solver.Say("error.output_size").Num("limit", dispatch.MaxOutput>>20)}
	}
	if err != nil {
		return queue.Outcome{}, err
	}
	return queue.Outcome{Result: judge.Result{Verdict: judge.Accepted, Expected: judge.Printable(text)}}, nil
}

func solvedReply(_ context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	return chat.Reply{
		Blocks:  []chat.Block{c.Bold(c.Catalog.Name(done.Job.Task())), chat.Code{Text: done.Expected, FileName: "output.txt"}},
		Private: !done.Job.Public,
	}
}

var checkedWords = map[judge.Verdict]solver.Text{
	judge.Accepted:          solver.Say("folder.right"),
	judge.PresentationError: solver.Say("verdict.checked.spacing"),
	judge.WrongAnswer:       solver.Say("verdict.checked.wrong"),
}

func checkedReply(_ context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	lines := append([]solver.Text{checkedWords[done.Verdict]}, done.Difference()...)
	blocks := []chat.Block{c.Bold(c.Catalog.Name(done.Job.Task())), c.Lines(lines...)}
	if done.Verdict != judge.Accepted {
		blocks = append(blocks, done.ExhibitBlocks(c.Printer)...)
	}
	return chat.Reply{Blocks: blocks, Private: true}
}

func generatedReply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	page := sampleOf(done.Job).inputPage(ctx, c, chat.Code{Text: done.Expected, FileName: "input.txt"})
	return chat.Reply{Blocks: chat.WithButtons(page.Blocks, page.Buttons), Private: true}
}

func revealedReply(_ context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	heading := sampleOf(done.Job).heading(c, solver.Say("gen.answer"))
	return chat.Reply{Blocks: []chat.Block{heading, chat.Code{Text: done.Expected, FileName: "output.txt"}}, Private: true}
}
