package submit

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/queue"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

type stressArgs struct {
	Mine      string `arg:"mine"`
	Correct   string `arg:"correct"`
	Generator string `arg:"generator"`
}

// stressRequest is stored with a job, whose own code is the member's program.
type stressRequest struct {
	queue.Request
	Reference folder.Named `json:"reference,omitzero"`
	Generator folder.Named `json:"generator,omitzero"`
	// Files are the names of the three, if several came as files.
	Files []string `json:"files,omitempty"`
}

func stressParams() (params []dispatch.Param) {
	for _, role := range roles {
		params = append(params, dispatch.Param{Name: role.param, Kind: chat.LongParam, Required: true})
	}
	for _, role := range roles {
		params = append(params, dispatch.Param{Name: role.param + "-file", Kind: chat.FileParam})
	}
	return params
}

func (f Feature) stress(ctx context.Context, c dispatch.Call, args stressArgs) (chat.Reply, error) {
	if err := f.Queue.CheckOpen(ctx, c); err != nil {
		return chat.Reply{}, err
	}
	programs, err := readRoles(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.As(stressRoute.To(stressArgs{
		Mine:      program.Tagged(programs[mine].Source),
		Correct:   program.Tagged(programs[correct].Source),
		Generator: program.Tagged(programs[generator].Source),
	}))
	if slices.ContainsFunc(programs[:], sourceFile.isEmpty) {
		return chat.Reply{}, c.Incomplete()
	}
	for _, p := range programs {
		if err := cmp.Or(program.CheckLength(p.Source), f.Queue.CheckLanguage(ctx, c, p.Source)); err != nil {
			return chat.Reply{}, err
		}
	}
	kind := f.stressJob()
	s := queue.WithRequest(f.Queue.NewJob(c), stressRequest{
		Request:   queue.Request{Kind: kind.Name},
		Reference: programs.named(correct),
		Generator: programs.named(generator),
		Files:     programs.fileNames(),
	})
	s.Language = programs[mine].Language.ID
	s.Code = programs[mine].Code
	s.Public = c.Posting.ID != "" && !c.Direct
	return f.Queue.Send(ctx, c, kind, store.Judging{Submission: s})
}

func (f Feature) stressJob() queue.Kind {
	return queue.Kind{
		Name: "stress", Run: f.runStress, Reply: f.stressReply, Heading: stressHeading, Blame: solver.Say("stress.fault"),
		Follow: f.examineStress, NeedsFollow: failureNeedsExamining, FollowReply: findingsReply,
	}
}

func (f Feature) runStress(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	r := queue.RequestOf[stressRequest](job.Submission)
	var notes []solver.Text
	for _, other := range []struct {
		program *folder.Named
		note    solver.Text
	}{
		{&r.Reference, solver.Say("judge.repaired_correct")},
		{&r.Generator, solver.Say("judge.repaired_generator")},
	} {
		l := language.Find(strings.TrimPrefix(path.Ext(other.program.Name), "."))
		repaired, err := job.Judge.Repair(ctx, l, other.program.Code)
		if err != nil {
			return queue.Outcome{}, fmt.Errorf("repairing %s: %w", other.program.Name, err)
		}
		if repaired.Repairs != nil {
			other.program.Code = repaired.Code
			notes = append(notes, other.note.Nest("repairs", judge.NameRepairs(repaired.Repairs)))
		}
	}
	outcome, err := runAgainst(ctx, job, f.Queue.Catalog.OfPrograms(r.Reference, r.Generator))
	outcome.Findings = notes
	return outcome, err
}

func stressHeading(_ context.Context, _ dispatch.Call, s store.Submission) []solver.Text {
	return append([]solver.Text{title(solver.Say("stress.title"), s)}, filesLine(s)...)
}

// filesLine says which file was taken for which program.
func filesLine(s store.Submission) []solver.Text {
	files := queue.RequestOf[stressRequest](s).Files
	if len(files) != len(roles) {
		return nil
	}
	return []solver.Text{solver.Say("stress.cast").With("mine", files[mine]).With("correct", files[correct]).With("generator", files[generator])}
}

func (f Feature) stressReply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	notes := slices.Concat(done.SourceNotes(), done.Findings)
	if done.Verdict == judge.Accepted {
		agrees := done.WithCaveats(solver.Say("stress.agrees").Num("tests", done.Tests))
		return f.stressJob().Status(ctx, c, done.Job, append([]solver.Text{agrees}, notes...)...)
	}
	lines := slices.Concat([]solver.Text{done.Headline(solver.Say("stress.title"))}, filesLine(done.Job), []solver.Text{done.Summary()}, notes)
	return verdictReply(ctx, c, done, nil, lines)
}
