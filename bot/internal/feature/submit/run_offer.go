package submit

import (
	"context"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/program"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/solver"
)

// beside is stored with a submission that came with a second block or file.
type beside struct {
	Input string `json:"input"`
	// LeftOut counts any further ones.
	LeftOut int `json:"left_out,omitempty"`
}

// withInput returns the work with the first thing that came beside its program.
func (w work) withInput(ctx context.Context, c dispatch.Call) work {
	inputs, err := program.Inputs(ctx, c, w.program.In, w.program.Source)
	switch {
	case err != nil: // a file that cannot be read must not cost the verdict
		w.leftOut = 1
	case len(inputs) > 0:
		w.Input = inputs[0]
		w.leftOut = len(inputs) - 1
	}
	return w
}

func leftOutNote(count int) []solver.Text {
	if count == 0 {
		return nil
	}
	return []solver.Text{solver.Say("several.left_out").Count(count)}
}

func (f Feature) canRun(ctx context.Context, c dispatch.Call, w work) bool {
	return w.Input != "" && f.Queue.CheckOpen(ctx, c) == nil && f.Queue.CheckLanguage(ctx, c, w.program.Source) == nil
}

func withRunOffer(ctx context.Context, c dispatch.Call, blocks []chat.Block, args route.RunArgs) []chat.Block {
	return chat.WithButtons(append(blocks, c.Paragraph(solver.Say("run.offer"))), runButton(ctx, c, args))
}

func askRunOrJudge(ctx context.Context, c dispatch.Call, r request) error {
	args := route.RunArgs{Code: r.Code, Input: r.Input}
	r.Input = ""
	return c.RefuseWith(func(c dispatch.Call) []chat.Block {
		return chat.WithButtons(c.Paragraphs(solver.Say("run.offer_instead")),
			runButton(ctx, c, args),
			c.Button(ctx, solver.Say("run.judge_it"), r.target()))
	})
}

func runButton(ctx context.Context, c dispatch.Call, args route.RunArgs) chat.Buttons {
	return c.Button(ctx, solver.Say("run.on_it"), route.Run.To(args))
}
