package stress

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/report"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

// generatorRequest is stored with a job, whose own code is the member's program.
type generatorRequest struct {
	queue.Request
	Reference folder.Named `json:"reference,omitzero"`
	Generator folder.Named `json:"generator,omitzero"`
	// Files are the names of the three, if several came as files.
	Files []string `json:"files,omitempty"`
}

func (m material) named(role int) folder.Named {
	return folder.Named{Name: roles[role].param + "." + m.programs[role].Language.ID, Code: m.programs[role].Code}
}

func (f Feature) withGenerator(ctx context.Context, c dispatch.Call, m material) (chat.Reply, error) {
	if err := f.checkPrograms(ctx, c, m.programs[:]...); err != nil {
		return chat.Reply{}, err
	}
	kind := f.generatorJob()
	s := queue.WithRequest(f.Queue.NewJob(c), generatorRequest{
		Request:   queue.Request{Kind: kind.Name},
		Reference: m.named(correct),
		Generator: m.named(generator),
		Files:     m.fileNames(),
	})
	return f.send(ctx, c, kind, s, m.programs[mine].Source)
}

func (f Feature) generatorJob() queue.Kind {
	return queue.Kind{
		Name:        "stress",
		Run:         f.runGenerator,
		Reply:       f.generatorReply,
		Heading:     generatorHeading,
		Blame:       solver.Say("stress.fault"),
		Follow:      f.examineGenerated,
		NeedsFollow: failureNeedsExamining,
		FollowReply: report.Findings,
	}
}

func (f Feature) testsOf(r generatorRequest) report.Tests {
	return func(context.Context, queue.Job) (judge.Tests, error) {
		return f.Queue.Catalog.OfPrograms(r.Reference, r.Generator), nil
	}
}

func (f Feature) runGenerator(ctx context.Context, job queue.Job) (queue.Outcome, error) {
	r := queue.RequestOf[generatorRequest](job.Submission)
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
	outcome, err := f.testsOf(r).Run(ctx, job)
	outcome.Findings = notes
	return outcome, err
}

// failureNeedsExamining leaves out a stress test that found no difference, which has no edge cases.
func failureNeedsExamining(outcome queue.Outcome) bool {
	return outcome.Verdict != judge.Accepted && !outcome.Unshown && outcome.NeedsExamining()
}

func (f Feature) examineGenerated(ctx context.Context, job queue.Job, outcome queue.Outcome) (queue.Outcome, error) {
	return f.testsOf(queue.RequestOf[generatorRequest](job.Submission)).Examine(ctx, job, outcome)
}

func generatorHeading(ctx context.Context, c dispatch.Call, s store.Submission) []solver.Text {
	return append(heading(ctx, c, s), filesLine(queue.RequestOf[generatorRequest](s).Files)...)
}

func heading(_ context.Context, c dispatch.Call, s store.Submission) []solver.Text {
	return []solver.Text{report.Title(subject(c, s), s)}
}

// filesLine says which file was taken for which program.
func filesLine(files []string) []solver.Text {
	if len(files) != len(roles) {
		return nil
	}
	return []solver.Text{solver.Say("stress.cast").With("mine", files[mine]).With("correct", files[correct]).With("generator", files[generator])}
}

func (f Feature) generatorReply(ctx context.Context, c dispatch.Call, done queue.Finished) chat.Reply {
	notes := slices.Concat(done.SourceNotes(), done.Findings)
	if done.Verdict == judge.Accepted {
		agrees := done.WithCaveats(solver.Say("stress.agrees").Num("tests", done.Tests))
		return f.generatorJob().Status(ctx, c, done.Job, append([]solver.Text{agrees}, notes...)...)
	}
	files := filesLine(queue.RequestOf[generatorRequest](done.Job).Files)
	return report.Verdict(ctx, c, done, slices.Concat([]solver.Text{done.Headline(subject(c, done.Job))}, files, []solver.Text{done.Summary()}, notes))
}
