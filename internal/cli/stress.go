package cli

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/charset"
	"moobot/internal/chat/layout"
	"moobot/internal/counterexample"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/page"
	"moobot/solver"
)

type stressCommand struct {
	Mine    string `arg:"" help:"Your program."`
	Correct string `arg:"" help:"A correct program, however slow."`
	Third   string `arg:"" help:"A generator, or a text file of the problem's examples and constraints."`
	JSON    bool   `help:"Print the result as JSON."`
}

func (c stressCommand) Run(p *process) error {
	mine, err := p.readSource(c.Mine)
	if err != nil {
		return err
	}
	correct, err := p.readSource(c.Correct)
	if err != nil {
		return err
	}
	text, err := p.readInput(c.Third)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	text = charset.Decode(text)
	isNamedAsCode := language.FindAny(strings.TrimPrefix(filepath.Ext(c.Third), ".")) != nil
	if !isNamedAsCode && (page.HasExamples(text) || !language.Read(c.Third, text).Sure) {
		return c.search(ctx, p, counterexample.Request{
			Page:       text,
			Mine:       counterexample.Program{Language: mine.Language, Code: mine.Code},
			References: []counterexample.Program{{Language: correct.Language, Code: correct.Code}},
			Pasted:     true,
		})
	}
	generator, err := p.sourceIn(c.Third, text)
	if err != nil {
		return err
	}
	return c.generate(ctx, p, mine, p.problems.OfPrograms(named("correct", correct), named("generator", generator)))
}

func named(role string, source language.Source) folder.Named {
	return folder.Named{Name: role + "." + source.Language.ID, Code: source.Code}
}

func (c stressCommand) generate(ctx context.Context, p *process, mine language.Source, tests judge.Tests) error {
	j := p.newJudge()
	submission := judge.Submission{Tests: tests, Language: mine.Language, Code: mine.Code}
	result, err := j.Judge(ctx, submission)
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		return p.fail(exitSetUp, solver.Say("stress.fault").Nest("why", fault.Text()))
	}
	if err != nil {
		return err
	}
	if result.Verdict == judge.Accepted {
		return c.print(p, p.judgement(judge.Pitfalls{}, result), p.lines(result.WithCaveats(solver.Say("stress.agrees").Num("tests", result.Tests))))
	}
	result, err = j.AddFindings(ctx, submission, result)
	if err != nil {
		p.warn(p.words(solver.Say("examine.failed").With("error", err.Error())))
	}
	return c.print(p, p.judgement(judge.Pitfalls{}, result), p.describeVerdict(solver.Say("stress.title"), result)+p.describeEvidence(judge.Pitfalls{}, result))
}

func (c stressCommand) search(ctx context.Context, p *process, request counterexample.Request) error {
	read, err := request.ReadPage()
	if invalid, ok := errors.AsType[*solver.InputError](err); ok {
		return p.fail(exitSetUp, solver.Say("stress.page.unread").Nest("why", invalid.Reason))
	}
	if err != nil {
		return p.fail(exitSetUp, solver.Say("stress.page.no_examples"))
	}
	p.warn(strings.TrimSpace(p.lines(read.Lines()...)))
	found, err := counterexample.Search(ctx, p.newJudge(), request)
	if err != nil {
		return err
	}
	said := slices.Concat([]solver.Text{found.Heading()}, found.Lines())
	if found.Outcome == counterexample.Declined {
		p.warn(strings.TrimSpace(p.lines(said...) + p.describeExhibits(found.Exhibits())))
		return p.fail(exitSetUp)
	}
	result := judge.Result{Language: request.Mine.Language.ID}
	if found.Run != nil {
		result = *found.Run
	}
	result.Verdict = found.Verdict
	result.Tests = found.Inputs
	result.Input = found.Input
	result.Expected = found.Want
	result.Got = found.Got
	j := p.judgement(judge.Pitfalls{}, result)
	if j.rejection != nil {
		j.Message = strings.TrimSpace(p.lines(said...) + result.Said)
	}
	return c.print(p, j, p.lines(said...)+p.describeExhibits(found.Exhibits()))
}

// print writes a result in the form that was asked for, and fails if it is a difference.
func (c stressCommand) print(p *process, j judgement, text string) (err error) {
	if c.JSON {
		encoder := json.NewEncoder(p.stdout)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(j)
	} else {
		_, err = io.WriteString(p.stdout, layout.Visible(text))
	}
	if err == nil && j.Verdict != judge.Accepted {
		return p.fail(exitRefused)
	}
	return err
}
