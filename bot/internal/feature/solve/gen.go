package solve

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/catalog"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/study"
	"moobot/solver"
)

type genArgs struct {
	Problem string `arg:"problem"`
	Size    string `arg:"size"`
	Seed    string `arg:"seed"`
}

// sample names a generated input.
type sample struct {
	task study.Task
	size solver.Size
	seed uint64
}

func (s sample) args(c dispatch.Call) genArgs {
	return genArgs{Problem: c.Catalog.Key(s.task.Problem), Size: string(s.size), Seed: strconv.FormatUint(s.seed, 10)}
}

// heading says how to get the same input again.
func (s sample) heading(c dispatch.Call, title solver.Text) chat.Paragraph {
	typed := strings.Join([]string{c.Catalog.TypedName(s.task.Problem), string(s.size), strconv.FormatUint(s.seed, 10)}, " ")
	return c.Paragraph(title.Nest("problem", c.Catalog.Name(s.task)).With("args", typed))
}

func (s sample) inputPage(ctx context.Context, c dispatch.Call, input chat.Code) dispatch.Page {
	next := s
	next.seed++
	return dispatch.Page{
		Blocks: []chat.Block{s.heading(c, solver.Say("gen.input")), input},
		Buttons: append(
			c.Button(ctx, solver.Say("gen.reveal"), revealRoute.To(s.args(c))),
			c.Button(ctx, solver.Say("gen.next"), genRoute.To(next.args(c)))...),
	}
}

func (f Feature) readSample(ctx context.Context, c dispatch.Call, args genArgs) (sample, error) {
	if c.Problem == nil {
		return sample{}, c.Incomplete()
	}
	generator := c.Problem.Generator
	size := solver.Size(cmp.Or(args.Size, string(solver.Small)))
	typed := cmp.Or(strings.TrimSpace(args.Seed), strconv.FormatUint(generator.Seed(size, f.Random()), 10))
	seed, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		return sample{}, dispatch.Refuse(solver.Say("gen.seed").With("found", solver.Clip(typed, 40)))
	}
	return sample{task: c.Problem.Task(), size: size, seed: seed}, generator.Ready(ctx)
}

func (f Feature) gen(ctx context.Context, c dispatch.Call, args genArgs) (chat.Reply, error) {
	s, err := f.readSample(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.As(genRoute.To(s.args(c)))
	if c.Problem.Generator.NeedsSandbox {
		return f.queuePrivately(ctx, c, genJob, request{Size: s.size, Seed: s.seed})
	}
	return c.Shareable(ctx, func(c dispatch.Call) (dispatch.Page, error) {
		input, err := c.Problem.Generator.Generate(ctx, nil, s.size, s.seed)
		return s.inputPage(ctx, c, chat.Code{Text: input, FileName: c.Problem.Ref.ID + "-input.txt"}), err
	})
}

// reveal shows a generated input's answer.
func (f Feature) reveal(ctx context.Context, c dispatch.Call, args genArgs) (chat.Reply, error) {
	s, err := f.readSample(ctx, c, args)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := c.Catalog.Require(c.Problem, catalog.Solving); err != nil {
		return chat.Reply{}, err
	}
	if c.Problem.Solver.NeedsSandbox() {
		if err := f.mayAnswer(ctx, c); err != nil {
			return chat.Reply{}, err
		}
		return f.queuePrivately(ctx, c, revealJob, request{Size: s.size, Seed: s.seed})
	}
	return c.Shareable(ctx, func(c dispatch.Call) (dispatch.Page, error) { return f.answerPage(ctx, c, s) })
}

func (f Feature) answerPage(ctx context.Context, c dispatch.Call, s sample) (page dispatch.Page, err error) {
	in := paste.Input{Problem: c.Problem.Native()}
	if in.Text, err = c.Problem.Generator.Generate(ctx, nil, s.size, s.seed); err != nil {
		return page, err
	}
	if err := f.Inputs.Guard.CheckInputs(ctx, c, in); err != nil {
		return page, err
	}
	answer, err := in.Problem.Solve(in.Text)
	if err != nil {
		return page, err
	}
	output := chat.Code{Text: answer.Output(), FileName: c.Problem.Ref.ID + "-output.txt"}
	page.Blocks = []chat.Block{s.heading(c, solver.Say("gen.answer")), output}
	page.Buttons = route.ExplainButton(ctx, c, c.Problem, in.Text)
	return page, nil
}
