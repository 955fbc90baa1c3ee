package stress

import (
	"context"
	"fmt"
	"unicode/utf8"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/queue"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/page"
	"moobot/internal/store"
	"moobot/solver"
)

// correctArgs say what to search with afterwards: a job's material, or else their own.
type correctArgs struct {
	Job string `arg:"job"`
	route.StressArgs
	Rules string `arg:"rules"`
	// Draft fills the form with rules that were refused.
	Draft string `arg:"draft"`
}

func correctButton(ctx context.Context, c dispatch.Call, label solver.Text, args correctArgs) chat.Buttons {
	return c.FormButton(ctx, label, correctRoute.To(args))
}

// correct adds to a page's constraints, or replaces the page, and then searches again.
func (f Feature) correct(ctx context.Context, c dispatch.Call, args correctArgs) (chat.Reply, error) {
	m, problem, err := f.materialOf(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	c, g, err := f.findProblem(ctx, c, problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if args.Rules == "" {
		return correctionForm(ctx, c, args), nil
	}
	if page.HasExamples(args.Rules) {
		m.page = args.Rules
		return f.withPage(ctx, c, g, m)
	}
	text, _, err := f.settlePage(ctx, c, g, m)
	if err != nil {
		return chat.Reply{}, err
	}
	if text == "" { // it has made room for newer ones
		return f.withPage(ctx, c, g, m)
	}
	text, err = page.Correct(text, args.Rules, m.request(text).Declared())
	if err != nil {
		return chat.Reply{}, refuseRules(ctx, c, args, err)
	}
	if c.Problem == nil {
		m.page = text
		return f.search(ctx, c, g, m, text, nil)
	}
	if err := f.Store.SavePage(ctx, g.Space, c.Problem.Ref, text); err != nil {
		return chat.Reply{}, fmt.Errorf("correcting a page: %w", err)
	}
	return f.search(ctx, c, g, m, text, []solver.Text{solver.Say("stress.page.corrected")})
}

// materialOf takes a job's only if the caller has been able to see its programs.
func (f Feature) materialOf(ctx context.Context, c dispatch.Call, args correctArgs) (m material, problem string, err error) {
	if args.Job == "" {
		m, err = read(ctx, c, args.StressArgs)
		return m, args.Problem, err
	}
	s, err := f.Store.Submission(ctx, c.Space, args.Job)
	if err != nil {
		return m, "", fmt.Errorf("reading an earlier search: %w", err)
	}
	r := queue.RequestOf[searchRequest](s)
	if r.Kind != searchKind || !s.Public && s.User != c.User {
		return m, "", dispatch.Refuse(solver.Say("stress.expired").Num("days", store.KeepDays))
	}
	return r.material(s), r.Key, nil
}

func correctionForm(ctx context.Context, c dispatch.Call, args correctArgs) chat.Reply {
	field := chat.Field{Name: "rules", Label: c.Plain(solver.Say("stress.field.rules")), Example: c.Plain(solver.Say("stress.hint.rules")), Multiline: true}
	if utf8.RuneCountInString(args.Draft) <= chat.MaxField {
		field.Value = args.Draft
	}
	reply := c.Reply(solver.Say("stress.ask.rules"))
	again := correctButton(ctx, c, solver.Say("form.open"), args)
	args.Draft = ""
	reply.Form = c.Form(ctx, correctRoute.To(args), field)
	reply.Blocks = chat.WithButtons(reply.Blocks, again)
	return reply
}

func refuseRules(ctx context.Context, c dispatch.Call, args correctArgs, fault error) error {
	args.Draft = args.Rules
	args.Rules = ""
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		said := c.Paragraphs(whyUnread(fault), solver.Say("stress.ask.rules"))
		return chat.WithButtons(said, correctButton(ctx, c, solver.Say("form.edit"), args))
	})
}
