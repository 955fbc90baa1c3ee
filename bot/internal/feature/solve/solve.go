package solve

import (
	"context"
	"errors"
	"slices"

	"moobot/bot/internal/dispatch"
	"moobot/bot/internal/input"
	"moobot/bot/internal/program"
	"moobot/bot/internal/route"
	"moobot/internal/chat"
	"moobot/internal/paste"
	"moobot/internal/verdict"
	"moobot/solver"
)

// solved is an input with its answer, or with its fault.
type solved struct {
	paste.Input
	answer solver.Answer
	output string
	fault  *solver.InputError
}

// solveOwn serves a problem's own command, whose one parameter has a name of its own.
func (f Feature) solveOwn(ctx context.Context, c dispatch.Call, _ dispatch.NoArgs) (chat.Reply, error) {
	return f.solve(ctx, c, route.InputArgs{})
}

func (f Feature) solve(ctx context.Context, c dispatch.Call, _ route.InputArgs) (chat.Reply, error) {
	if c.Unnamed && program.IsIn(ctx, c, c.Content()) {
		return submitInstead(ctx, c)
	}
	if c.Problem != nil && c.Problem.Solver.NeedsSandbox() {
		return f.queueSolve(ctx, c)
	}
	inputs, err := f.Inputs.Find(ctx, c)
	if c.Unnamed && c.HasQuoted() && errors.Is(err, input.ErrSourceCode) {
		return submitInstead(ctx, c)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	results, err := solveAll(ctx, c, inputs)
	if err != nil {
		return chat.Reply{}, err
	}
	var blocks []chat.Block
	for i, result := range results {
		blocks = append(blocks, resultBlocks(c, results, i)...)
		if result.fault == nil {
			blocks = chat.WithButtons(blocks, explainButton(ctx, c, results, i), checkButton(ctx, c, result))
		}
	}
	return chat.Reply{Blocks: blocks}, nil
}

// submitInstead has a program judged that came with no command.
func submitInstead(ctx context.Context, c dispatch.Call) (chat.Reply, error) {
	return c.Forward(ctx, route.Submit.To(route.SubmitArgs{Problem: c.Key(c.Problem), Code: c.Text()}))
}

// solveAll solves each input. It refuses the call only if they all have faults.
func solveAll(ctx context.Context, c dispatch.Call, inputs []paste.Input) ([]solved, error) {
	results := make([]solved, len(inputs))
	var out dispatch.Output
	for i, in := range inputs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var err error
		if results[i], err = solveOne(in, &out); err != nil {
			return nil, err
		}
	}
	if slices.ContainsFunc(results, func(r solved) bool { return r.fault == nil }) {
		return results, nil
	}
	return nil, c.OfferEdit(func(c dispatch.Call) (blocks []chat.Block) {
		for i := range results {
			blocks = append(blocks, resultBlocks(c, results, i)...)
		}
		return blocks
	})
}

// solveOne prints to the output that all of a call's inputs share, so that it bounds them together.
func solveOne(in paste.Input, out *dispatch.Output) (solved, error) {
	answer, err := in.Solve()
	if fault, ok := errors.AsType[*solver.InputError](err); ok {
		return solved{Input: in, fault: fault}, nil
	}
	if err != nil {
		return solved{}, err
	}
	start := len(out.String())
	if err := answer.Print(out); err != nil {
		return solved{}, err
	}
	return solved{Input: in, answer: answer, output: out.String()[start:]}, nil
}

func resultBlocks(c dispatch.Call, results []solved, i int) []chat.Block {
	result := results[i]
	title := c.Plain(result.Problem.Title())
	if len(results) > 1 {
		title = c.Plain(solver.Say("solve.numbered").With("problem", title).Num("number", i+1))
	}
	if result.fault != nil {
		return input.FaultBlocks(c.Printer, result.Input, result.fault, title)
	}
	blocks := []chat.Block{chat.Paragraph{chat.Bold(title)}}
	if result.output != "" {
		blocks = append(blocks, chat.Code{Text: result.output, FileName: result.Problem.ID + "-output.txt"})
	}
	if remarks := result.remarks(c.Pasted == nil); len(remarks) > 0 {
		blocks = append(blocks, c.Lines(remarks...))
	}
	return blocks
}

func (s solved) remarks(asked bool) []solver.Text {
	remarks := slices.Clone(s.answer.Findings)
	if s.Claim != "" {
		remarks = append(remarks, verdict.OnPasted(s.Input, s.output)...)
	}
	// The advice would spoil the problem, and unasked so might a mistake's name.
	if s.Claim != "" && asked {
		cause, _ := verdict.Diagnose(s.Input, s.output)
		remarks = append(remarks, cause...)
	}
	return slices.Concat(remarks, s.answer.Notes, input.Resemblance(s.Input))
}

func explainButton(ctx context.Context, c dispatch.Call, results []solved, i int) chat.Buttons {
	buttons := route.ExplainButton(ctx, c, c.Catalog.OfSolver(results[i].Problem), results[i].Text)
	if len(results) > 1 && buttons != nil {
		buttons[0].Label = c.Plain(solver.Say("explain.numbered").Num("number", i+1))
	}
	return buttons
}
