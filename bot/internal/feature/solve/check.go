package solve

import (
	"context"
	"slices"
	"strings"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/verdict"
	"moobot/solver"
)

type checkArgs struct {
	Problem string `arg:"problem"`
	Input   string `arg:"input"`
	Answer  string `arg:"answer"`
}

func (f Feature) check(ctx context.Context, c dispatch.Call, args checkArgs) (chat.Reply, error) {
	if c.Problem != nil && c.Problem.Solver.NeedsSandbox() {
		return f.queueCheck(ctx, c, args)
	}
	if c.HasMaterial() && args.Answer == "" && f.isAnswer(ctx, c, args.Input) {
		// The input is in the file or the other message.
		args = checkArgs{Problem: args.Problem, Answer: args.Input}
		c = c.As(checkRoute.To(args))
	}
	inputs, err := f.Inputs.Find(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	first := inputs[0]
	first.Claim = f.Inputs.Reader.Output(args.Answer)
	if first.Claim == "" {
		first = first.ToCheck()
	}
	results, err := solveAll(ctx, c, []paste.Input{first})
	if err != nil {
		return chat.Reply{}, err
	}
	c = c.As(checkTarget(c, first)).About(c.Catalog.OfSolver(first.Problem))
	if first.Claim == "" {
		return chat.Reply{}, c.Incomplete()
	}
	return c.Shareable(ctx, func(c dispatch.Call) (dispatch.Page, error) {
		return checkedPage(ctx, c, results[0], len(inputs)), nil
	})
}

func checkedPage(ctx context.Context, c dispatch.Call, s solved, inputs int) dispatch.Page {
	blocks := []chat.Block{c.Bold(c.Problem.Title), c.Lines(verdict.OnChecked(s.Input, s.output)...)}
	if inputs > 1 {
		blocks = append(blocks, c.Paragraph(solver.Say("explain.first_only").Count(inputs)))
	}
	// The channel has not seen what was checked.
	if c.Shared() {
		blocks = append(blocks,
			c.Paragraph(solver.Say("check.input")),
			chat.Code{Text: strings.TrimSpace(s.Text), FileName: "input.txt"},
			c.Paragraph(solver.Say("check.answer")),
			chat.Code{Text: s.Claim, FileName: "answer.txt"})
	}
	return dispatch.Page{Blocks: blocks, Buttons: route.ExplainButton(ctx, c, c.Problem, s.Text)}
}

// isAnswer reports whether what was typed starts as an output does, and is no input.
func (f Feature) isAnswer(ctx context.Context, c dispatch.Call, typed string) bool {
	text := f.Inputs.Reader.Output(typed)
	named := c.Problem.Native()
	first, _, hasMore := strings.Cut(strings.TrimSpace(text), "\n")
	startsOutput := slices.ContainsFunc(c.Catalog.Solvers(), func(native *solver.Problem) bool {
		return (named == nil || named == native) && native.Shape.OutputLine(first)
	})
	if !startsOutput {
		return false
	}
	return !hasMore || !f.Inputs.HoldsInput(ctx, named, paste.Document{Text: text})
}

func checkTarget(c dispatch.Call, in paste.Input) dispatch.Target {
	return checkRoute.To(checkArgs{Problem: c.Key(c.Catalog.OfSolver(in.Problem)), Input: in.Text, Answer: in.Claim})
}

// checkButton leads from a pasted output that is wrong to the private diagnosis.
func checkButton(ctx context.Context, c dispatch.Call, s solved) chat.Buttons {
	if s.Claim == "" || verdict.Compare(s.output, s.Claim).Kind == verdict.Same {
		return nil
	}
	return c.Button(ctx, solver.Say("check.button"), checkTarget(c, s.Input))
}
