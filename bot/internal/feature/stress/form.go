package stress

import (
	"context"
	"slices"
	"unicode/utf8"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/solver"
)

type askArgs struct {
	route.StressArgs
	// Role is the parameter to ask for, even if it has a value.
	Role string `arg:"role"`
}

func askButton(ctx context.Context, c dispatch.Call, label solver.Text, m material, role int) chat.Buttons {
	return c.FormButton(ctx, label, askRoute.To(askArgs{StressArgs: m.args(c.Key(c.Problem)), Role: roles[role].param}))
}

func (f Feature) ask(ctx context.Context, c dispatch.Call, args askArgs) (chat.Reply, error) {
	m, err := read(ctx, c, args.StressArgs)
	if err != nil {
		return chat.Reply{}, err
	}
	c, _, err = f.findProblem(ctx, c, args.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	var wanted []int
	for i, role := range roles {
		if role.param == args.Role || i == mine && m.programs[mine].isEmpty() {
			wanted = append(wanted, i)
		}
	}
	return form(ctx, c, m, wanted), nil
}

// form asks for some roles, and keeps the rest of the material.
func form(ctx context.Context, c dispatch.Call, m material, wanted []int) chat.Reply {
	c = c.For(ctx, false)
	args := m.args(c.Key(c.Problem))
	all := [len(roles)]struct {
		value               string
		prompt, label, hint solver.Text
	}{
		mine:      {args.Mine, solver.Say("stress.ask.mine"), solver.Say("stress.field.mine"), solver.Say("stress.hint.mine")},
		correct:   {args.Correct, solver.Say("stress.ask.correct"), solver.Say("stress.field.correct"), solver.Say("stress.hint.correct")},
		generator: {args.Generator, solver.Say("stress.ask.page"), solver.Say("stress.field.page"), solver.Say("stress.hint.page")},
	}
	var prompts []solver.Text
	var fields []chat.Field
	for _, role := range wanted {
		field := chat.Field{Name: roles[role].param, Label: c.Plain(all[role].label), Example: c.Plain(all[role].hint), Multiline: true}
		if utf8.RuneCountInString(all[role].value) <= chat.MaxField {
			field.Value = all[role].value
		}
		fields = append(fields, field)
		prompts = append(prompts, all[role].prompt)
	}
	reply := c.Reply(prompts...)
	reply.Form = c.Form(ctx, route.Stress.To(args), fields...)
	if reply.Form == nil {
		return reply
	}
	reply.Form.File = c.Plain(solver.Say("submit.or_file"))
	reply.Blocks = chat.WithButtons(reply.Blocks, askButton(ctx, c, solver.Say("form.open"), m, slices.Max(wanted)))
	return reply
}

// checkRoles refuses a program that no judge can run, with the way to mend that one alone.
func (f Feature) checkRoles(ctx context.Context, c dispatch.Call, m material) error {
	for role, p := range m.programs {
		if !p.isEmpty() && p.Language == nil {
			return mendable(ctx, c, m, role, solver.Say("stress.no_program"))
		}
	}
	return f.checkPrograms(ctx, c, m.programs[:]...)
}

func mendable(ctx context.Context, c dispatch.Call, m material, role int, why solver.Text) error {
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		return chat.WithButtons(c.Paragraphs(why), askButton(ctx, c, solver.Say("form.edit"), m, role))
	})
}
