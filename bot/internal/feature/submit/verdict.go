package submit

import (
	"context"
	"fmt"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/report"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (f Feature) submissionJob() queue.Kind {
	tests := report.Tests(report.ProblemsTests)
	return queue.Kind{
		Run: tests.Run, Reply: f.submissionReply, Heading: f.submissionHeading, Announce: f.announce,
		Follow: tests.Examine, NeedsFollow: queue.Outcome.NeedsExamining, FollowReply: f.findingsReply,
	}
}

func (f Feature) submissionHeading(ctx context.Context, c dispatch.Call, s store.Submission) []solver.Text {
	lines := append([]solver.Text{report.Title(c.Catalog.Name(s.Task()), s)}, f.byline(ctx, s)...)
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
	lines := append([]solver.Text{done.Headline(c.Catalog.Name(s.Task()))}, f.byline(ctx, s)...)
	// A compiler's words are about the code alone.
	if note, locked := f.Guard.MockNote(ctx, s.Group, s.Problem); locked && done.Verdict != judge.CompileError {
		return chat.Reply{Blocks: []chat.Block{c.Lines(append(lines, note)...)}, Private: done.Full}
	}
	lines = slices.Concat(
		lines,
		[]solver.Text{done.Summary()},
		done.SourceNotes(),
		leftOutNote(queue.RequestOf[beside](s).LeftOut),
		f.Groups.CreditNotes(ctx, s.Channel, s.Group, s.Author))
	if done.Verdict == judge.Accepted && s.Group.Space != "" {
		lines = append(lines, f.Groups.QuotaNotes(ctx, s.Group, study.Work{User: s.Author, Problem: s.Problem})...)
		lines = append(lines, f.Groups.SharingNote(ctx, s.Group, s.Author))
	}
	reply := report.Verdict(ctx, c, done, lines)
	if input := queue.RequestOf[beside](s).Input; input != "" && done.Verdict != judge.CompileError {
		code := program.Tagged(language.Source{Language: language.Find(s.Language), Code: s.Code})
		reply.Blocks = withRunOffer(ctx, c, reply.Blocks, route.RunArgs{Code: code, Input: input})
	}
	return reply
}

func (f Feature) findingsReply(ctx context.Context, c dispatch.Call, done queue.Finished) []chat.Block {
	if note, locked := f.Guard.MockNote(ctx, done.Job.Group, done.Job.Problem); locked {
		return c.Paragraphs(note)
	}
	return report.Findings(ctx, c, done)
}

func (f Feature) announce(ctx context.Context, c dispatch.Call, s store.Submission) chat.Reply {
	news := solver.Say("submit.announce").With("name", f.Groups.KnownName(ctx, s.Group.Space, s.Author))
	return c.Reply(news.Nest("problem", c.Catalog.Name(s.Task())).With("language", language.Find(s.Language).Name))
}

func (f Feature) showDetails(ctx context.Context, c dispatch.Call, args route.DetailsArgs) (chat.Reply, error) {
	s, err := f.Store.Submission(ctx, c.Space, args.Submission)
	if err != nil {
		return chat.Reply{}, fmt.Errorf("reading a submission: %w", err)
	}
	if s.ID == "" || !s.Public && s.User != c.User {
		return chat.Reply{}, dispatch.Refuse(solver.Say("submit.expired").Num("days", store.KeepDays))
	}
	kind, err := slices.Concat(f.Jobs(), f.OtherJobs).Of(s)
	if err != nil {
		return chat.Reply{}, err
	}
	return kind.Result(ctx, c, s, true)
}
