package submit

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

func (f Feature) submissionJob() queue.Kind {
	return queue.Kind{
		Run: runSubmission, Reply: f.submissionReply, Heading: f.submissionHeading, Announce: f.announce,
		Follow: examineSubmission, NeedsFollow: queue.Outcome.NeedsExamining, FollowReply: findingsReply,
	}
}

func runSubmission(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	tests, err := job.Subject.Tests.Open(ctx)
	if err != nil {
		return queue.Outcome{}, err
	}
	return runAgainst(ctx, job, tests)
}

func runAgainst(ctx context.Context, job queue.Job, tests judge.Tests) (queue.Outcome, error) {
	result, err := job.Judge.Judge(ctx, judge.Submission{
		Tests:     tests,
		Language:  language.Find(job.Language),
		Code:      job.Code,
		Shrinking: job.Shrinking,
	})
	return queue.Outcome{Result: result}, err
}

func title(subject solver.Text, s store.Submission) solver.Text {
	return solver.Say("submit.title").Nest("problem", subject).With("language", language.Find(s.Language).Name)
}

func (f Feature) submissionHeading(ctx context.Context, c dispatch.Call, s store.Submission) []solver.Text {
	lines := append([]solver.Text{title(c.Catalog.Name(s.Task()), s)}, f.byline(ctx, s)...)
	if !s.Public && s.Result == "" {
		lines = append(lines, f.Groups.SharingNote(ctx, s.Group, s.User))
	}
	return lines
}

// byline says whose program the channel is looking at.
func (f Feature) byline(ctx context.Context, s store.Submission) []solver.Text {
	if !s.Public || s.Author == "" {
		return nil
	}
	return []solver.Text{solver.Say("submit.by").With("name", f.Groups.KnownName(ctx, s.Space, s.Author))}
}

func (f Feature) submissionReply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	s := done.Job
	lines := slices.Concat(
		[]solver.Text{done.Headline(c.Catalog.Name(s.Task()))},
		f.byline(ctx, s),
		[]solver.Text{done.Summary()},
		done.SourceNotes(),
		leftOutNote(queue.RequestOf[beside](s).LeftOut),
		f.Groups.CreditNotes(ctx, s.Channel, s.Group, s.Author))
	if done.Verdict == judge.Accepted && s.Group.Space != "" {
		lines = append(lines, f.Groups.SharingNote(ctx, s.Group, s.Author))
	}
	problem, _ := c.Catalog.Get(s.Task()) // a verdict still shows where its problem is not
	reply := verdictReply(ctx, c, done, problem, lines)
	if input := queue.RequestOf[beside](s).Input; input != "" && done.Verdict != judge.CompileError {
		code := program.Tagged(language.Source{Language: language.Find(s.Language), Code: s.Code})
		reply.Blocks = withRunOffer(ctx, c, reply.Blocks, route.RunArgs{Code: code, Input: input})
	}
	return reply
}

// verdictReply follows some lines with the failing test, or with a button for it. The problem may be nil.
func verdictReply(ctx context.Context, c dispatch.Call, done queue.Finished, problem *catalog.Problem, lines []solver.Text) chat.Reply {
	if !done.Full && done.Found != nil {
		lines = append(lines, solver.Say("examine.hidden"))
	}
	blocks := []chat.Block{c.Lines(lines...)}
	if !done.Full {
		if len(done.Exhibits()) > 0 {
			blocks = chat.WithButtons(blocks, detailsButton(ctx, c, done))
		}
		return chat.Reply{Blocks: blocks}
	}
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

func (f Feature) announce(ctx context.Context, c dispatch.Call, s store.Submission) chat.Reply {
	news := solver.Say("submit.announce").With("name", f.Groups.KnownName(ctx, s.Group.Space, s.Author))
	return c.Reply(news.Nest("problem", c.Catalog.Name(s.Task())).With("language", language.Find(s.Language).Name))
}

type detailsArgs struct {
	Submission string `arg:"details"`
}

func detailsButton(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Buttons {
	return c.Button(ctx, solver.Say("submit.details"), detailsRoute.To(detailsArgs{Submission: done.Job.ID}))
}

func (f Feature) showDetails(ctx context.Context, c dispatch.Call, args detailsArgs) (chat.Reply, error) {
	s, err := f.Store.Submission(ctx, c.Space, args.Submission)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading a submission: %w", err)
	}
	if s.ID == "" || !s.Public && s.User != c.User {
		return chat.Reply{}, dispatch.Refuse(solver.Say("submit.expired").Num("days", store.KeepDays))
	}
	kind, err := f.Jobs().Of(s)
	if err != nil {
		return chat.Reply{}, err
	}
	return kind.Result(ctx, c, s, true)
}
