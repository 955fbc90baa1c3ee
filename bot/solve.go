package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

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

func (b *Bot) solve(ctx context.Context, c *call) (chat.Reply, error) {
	if c.unnamed && b.holdsProgram(ctx, c) {
		return b.submit(ctx, b.asSubmission(c))
	}
	if c.brought != nil {
		return b.solveBrought(ctx, c)
	}
	inputs, err := b.inputs(ctx, c)
	if c.unnamed && c.quoted != nil && errors.Is(err, errSourceCode) {
		return b.submit(ctx, b.asSubmission(c))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	results, err := solveAll(ctx, inputs)
	if err != nil {
		return chat.Reply{}, err
	}
	var reply chat.Reply
	for i, result := range results {
		title := heading(c, results, i)
		if result.fault != nil {
			reply.Blocks = append(reply.Blocks, result.faultBlocks(c, title)...)
			continue
		}
		label := solver.Say("explain.button")
		if len(results) > 1 {
			label = solver.Say("explain.numbered").Num("number", i+1)
		}
		reply.Blocks = withButtons(append(reply.Blocks, result.answerBlocks(c, title)...),
			b.explainButton(ctx, c, label, result.Problem, result.Text), b.checkButton(ctx, c, result))
	}
	return reply, nil
}

// solveAll solves each input. It refuses the call only if they all have faults.
func solveAll(ctx context.Context, inputs []paste.Input) ([]solved, error) {
	results := make([]solved, len(inputs))
	room := maxOutput
	for i, input := range inputs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		result := &results[i]
		result.Input = input
		var err error
		if result.answer, err = input.Solve(); errors.As(err, &result.fault) {
			continue
		} else if err != nil {
			return nil, err
		}
		out := boundedText{room: room}
		if err := result.answer.Print(&out); err != nil {
			return nil, err
		}
		result.output, room = out.text.String(), out.room
	}
	if slices.ContainsFunc(results, func(r solved) bool { return r.fault == nil }) {
		return results, nil
	}
	return nil, refuseFaults(results)
}

func refuseFaults(results []solved) error {
	return &refusal{editable: true, word: func(c *call) (blocks []chat.Block) {
		for i, result := range results {
			blocks = append(blocks, result.faultBlocks(c, heading(c, results, i))...)
		}
		return blocks
	}}
}

// faultOf turns a fault in an input into its refusal, and passes on any other error.
func faultOf(input paste.Input, err error) error {
	if fault, ok := errors.AsType[*solver.InputError](err); ok {
		return refuseFaults([]solved{{Input: input, fault: fault}})
	}
	return err
}

// boundedText collects an output, and stops it as soon as it is too long.
type boundedText struct {
	text strings.Builder
	room int
}

func (t *boundedText) Write(p []byte) (int, error) {
	if t.room -= len(p); t.room < 0 {
		return 0, errOutputTooLong
	}
	return t.text.Write(p)
}

// heading names an input's problem, with its number if there are several.
func heading(c *call, results []solved, i int) string {
	title := c.Plain(results[i].Problem.Title())
	if len(results) == 1 {
		return title
	}
	return c.Plain(solver.Say("solve.numbered").With("problem", title).Num("number", i+1))
}

func (s solved) answerBlocks(c *call, title string) []chat.Block {
	blocks := []chat.Block{chat.Paragraph{chat.Bold(title)}}
	if s.output != "" {
		blocks = append(blocks, chat.Code{Text: s.output, FileName: s.Problem.ID + "-output.txt"})
	}
	remarks := s.answer.Findings
	if s.Claim != "" {
		remarks = slices.Concat(remarks, verdict.OnPasted(s.Input, s.output))
		// The advice would spoil the problem, and unasked so might a mistake's name.
		if cause, _ := verdict.Diagnose(s.Input, s.output); c.overheard == nil {
			remarks = append(remarks, cause...)
		}
	}
	if remarks = slices.Concat(remarks, s.answer.Notes, s.resemblance()); len(remarks) > 0 {
		blocks = append(blocks, c.lines(remarks...))
	}
	return blocks
}

func (s solved) faultBlocks(c *call, title string) []chat.Block {
	place := c.Paragraph(solver.Say("solve.fault").With("problem", title).Num("line", s.fault.Line))
	blocks := []chat.Block{slices.Concat(place, chat.Paragraph{chat.Plain(" ")}, c.Paragraph(s.fault.Reason))}
	if s.fault.Excerpt != "" {
		blocks = append(blocks, chat.Code{Text: s.fault.Excerpt})
	}
	return append(blocks,
		c.lines(append(s.resemblance(), solver.Say("solve.example"))...),
		chat.Code{Text: s.Problem.Example})
}

func (s solved) resemblance() []solver.Text {
	if s.Resembles == nil {
		return nil
	}
	return []solver.Text{solver.Say("solve.resembles").Nest("problem", s.Resembles.Title()).With("id", s.Resembles.ID)}
}
