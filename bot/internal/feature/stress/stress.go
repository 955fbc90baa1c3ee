package stress

import (
	"cmp"
	"context"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/internal/study"
	"moobot/solver"
)

func (f Feature) stress(ctx context.Context, c dispatch.Call, args route.StressArgs) (chat.Reply, error) {
	if err := f.Queue.CheckOpen(ctx, c); err != nil {
		return chat.Reply{}, err
	}
	m, err := read(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	c, g, err := f.findProblem(ctx, c.As(route.Stress.To(m.args(args.Problem))), args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	hasPrograms := !m.programs[mine].isEmpty() && !m.programs[correct].isEmpty()
	onlyMine := m.page == "" && m.programs[correct].isEmpty() && m.programs[generator].isEmpty()
	switch {
	case hasPrograms && !m.programs[generator].isEmpty():
		return f.withGenerator(ctx, c.About(nil), m)
	case c.Problem == nil && (!hasPrograms || m.page == ""), !m.programs[generator].isEmpty():
		return chat.Reply{}, c.Incomplete()
	case c.Problem != nil && c.Problem.Tests != nil && onlyMine:
		return f.withTests(ctx, c, m)
	}
	return f.withPage(ctx, c, g, m)
}

// findProblem returns the caller's group, and the call about what a name means there.
// Without a name there is neither.
func (f Feature) findProblem(ctx context.Context, c dispatch.Call, name string) (dispatch.Call, study.Group, error) {
	if name == "" {
		return c, study.Group{}, nil
	}
	g, err := c.ChooseGroup(ctx)
	if err != nil {
		return c, g, err
	}
	c = c.In(ctx, g)
	problem, err := c.Find(name)
	if err != nil {
		return c, g, err
	}
	return c.About(problem), g, f.Guard.CheckMock(ctx, c, problem)
}

// checkPrograms refuses any of some programs that no judge can run.
func (f Feature) checkPrograms(ctx context.Context, c dispatch.Call, programs ...source) error {
	for _, p := range slices.DeleteFunc(slices.Clone(programs), source.isEmpty) {
		if err := cmp.Or(program.CheckLength(p.Source), f.Queue.CheckLanguage(ctx, c, p.Source)); err != nil {
			return err
		}
	}
	return nil
}

// send has a member's program run. A message is answered where it stands.
func (f Feature) send(ctx context.Context, c dispatch.Call, kind queue.Kind, s store.Submission, own language.Source) (chat.Reply, error) {
	s.Language = own.Language.ID
	s.Code = own.Code
	s.Public = c.Posting.ID != "" && !c.Direct
	return f.Queue.Send(ctx, c, kind, store.Judging{Submission: s})
}

// subject names what a job tests.
func subject(c dispatch.Call, s store.Submission) solver.Text {
	if s.Problem.IsZero() {
		return solver.Say("stress.title")
	}
	return solver.Say("stress.title_for").Nest("problem", c.Catalog.Name(s.Task()))
}
