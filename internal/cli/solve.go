package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"moobot/internal/catalog"
	"moobot/internal/paste"
	"moobot/internal/verdict"
	"moobot/solver"
)

type solveCommand struct {
	Problem string `arg:"" optional:"" help:"A problem's name or number. Without it, the problem is detected."`
	File    string `arg:"" optional:"" help:"The file that holds the input. Without it, standard input."`
}

func (c solveCommand) Run(p *process) error {
	problem, err := p.findProblem(c.Problem)
	if err != nil {
		return err
	}
	if problem != nil && problem.Solver.NeedsSandbox() {
		return p.solveInSandbox(problem, c.File)
	}
	if problem == nil && c.Problem != "" {
		if _, err := os.Stat(c.Problem); c.File != "" || err != nil && c.Problem != "-" {
			return p.fail(exitSetUp, solver.Say("cli.solve.unknown").With("found", c.Problem).With("problems", p.problems.ShippedIDs()))
		}
		c.File = c.Problem
	}
	text, err := p.readInput(c.File)
	if err != nil {
		return err
	}
	inputs, err := paste.NewReader(p.problems.Solvers(), paste.MaxParts).Read(context.Background(), problem.Native(), paste.Document{Text: text, File: true})
	if limit, ok := errors.AsType[*paste.LimitError](err); ok {
		return p.fail(exitRefused, limit.Reason)
	}
	switch {
	case errors.Is(err, paste.ErrEmpty):
		return p.fail(exitRefused, solver.Say("cli.solve.empty"))
	case errors.Is(err, paste.ErrSourceCode):
		return p.fail(exitRefused, solver.Say("paste.source_code"))
	case err != nil:
		return p.fail(exitRefused, solver.Say("paste.unrecognised").With("problems", p.problems.ShippedIDs()), solver.Say("cli.solve.name_it"))
	}
	// Every input is checked before any is printed, so a refusal prints nothing.
	answers := make([]solver.Answer, len(inputs))
	for i, input := range inputs {
		if answers[i], err = input.Solve(); err != nil {
			return p.refuseInput(input, err)
		}
	}
	for i, answer := range answers {
		if err := answer.Print(p.stdout); err != nil {
			return err
		}
		for _, remark := range p.remarks(inputs[i], answer, problem == nil) {
			p.warn(p.words(remark))
		}
	}
	return nil
}

func (p *process) solveInSandbox(problem *catalog.Problem, file string) error {
	text, err := p.readInput(file)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	input := cmp.Or(paste.Verbatim(paste.Document{Text: text, File: true})...)
	output, err := problem.Solver.Solve(ctx, p.newJudge(), input)
	if err == nil {
		_, err = io.WriteString(p.stdout, output)
	}
	return err
}

func (p *process) remarks(input paste.Input, answer solver.Answer, detected bool) (remarks []solver.Text) {
	if detected {
		remarks = append(remarks, solver.Say("cli.solve.detected").Nest("problem", input.Problem.Title()))
	}
	remarks = append(remarks, answer.Findings...)
	if input.Claim != "" {
		output := answer.Output()
		cause, advice := verdict.Diagnose(input, output)
		remarks = slices.Concat(remarks, verdict.OnPasted(input, output), cause, advice)
	}
	return slices.Concat(remarks, answer.Notes, p.resemblance(input))
}

func (p *process) resemblance(input paste.Input) []solver.Text {
	if input.Resembles == nil {
		return nil
	}
	return []solver.Text{solver.Say("cli.solve.resembles").Nest("problem", input.Resembles.Title()).With("id", input.Resembles.ID)}
}

func (p *process) refuseInput(input paste.Input, err error) error {
	fault, ok := errors.AsType[*solver.InputError](err)
	if !ok {
		return err
	}
	indent := func(text string) string { return "    " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n    ") }
	place := solver.Say("solve.fault").Nest("problem", input.Problem.Title()).Num("line", fault.Line)
	lines := []string{p.words(place) + " " + p.words(fault.Reason), indent(fault.Excerpt)}
	for _, text := range append(p.resemblance(input), solver.Say("solve.example")) {
		lines = append(lines, p.words(text))
	}
	return &failure{status: exitRefused, lines: append(lines, indent(input.Problem.Example))}
}
