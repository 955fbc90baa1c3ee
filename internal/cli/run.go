package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"moobot/internal/chat/layout"
	"moobot/internal/judge"
	"moobot/solver"
)

type runCommand struct {
	File  string `arg:"" help:"The source file. The program reads this command's standard input, and a function gets its arguments from there."`
	Quick bool   `help:"Skip the extra runs that findings need."`
}

// Run leaves standard output to the program, so that it can be piped.
func (c runCommand) Run(p *process) error {
	source, err := p.readSource(c.File)
	if err != nil {
		return err
	}
	j := p.newJudge()
	if err := j.Check(); err != nil { // before anyone types an input in vain
		return err
	}
	input, err := p.readTrialInput()
	if err != nil {
		return err
	}
	trial, err := judge.Trial{Language: source.Language, Code: source.Code, Input: input}.Detected()
	if fault, ok := errors.AsType[*solver.InputError](err); ok {
		return p.fail(exitRefused, fault.Reason)
	}
	ctx, stop := untilSignal()
	defer stop()
	tried, err := j.Try(ctx, trial)
	if err != nil {
		return err
	}
	if err := p.showTrial(tried); err != nil {
		return err
	}
	result := tried.Result
	if !c.Quick {
		result, err = j.AddTrialFindings(ctx, trial, result)
		if err != nil {
			p.warn(p.words(solver.Say("examine.failed").With("error", err.Error())))
		}
	}
	if findings := p.describeExhibits(result.TrialFindings().FindingExhibits()); findings != "" {
		p.warn(strings.TrimSuffix(findings, "\n"))
	}
	if result.Verdict != judge.Accepted {
		return p.fail(exitRefused)
	}
	return nil
}

func (p *process) showTrial(tried judge.TrialResult) error {
	if err := relay(p.stdout, tried.ReadableOutput()); err != nil {
		return fmt.Errorf("writing the program's output: %w", err)
	}
	if stderr := string(tried.Streams.Stderr); stderr != "" {
		p.warn(strings.TrimSuffix(stderr, "\n"))
	}
	for _, line := range tried.TrialLines() {
		p.warn(p.words(line))
	}
	if tried.Said != "" {
		p.warn(tried.Said)
	}
	return nil
}

func (p *process) readTrialInput() (string, error) {
	if file, ok := p.stdin.(*os.File); ok && isTerminal(file) {
		p.warn(p.words(solver.Say("run.type_input")))
	}
	input, err := io.ReadAll(io.LimitReader(p.stdin, judge.MaxTrialInput+1))
	if err != nil {
		return "", fmt.Errorf("reading the input: %w", err)
	}
	if len(input) > judge.MaxTrialInput {
		return "", p.fail(exitRefused, solver.Say("run.too_long").Num("limit", judge.MaxTrialInput>>20))
	}
	return string(input), nil
}

// relay passes a program's bytes on as they are, except to a screen, which they must not steer.
func relay(to io.Writer, output []byte) error {
	if file, ok := to.(*os.File); ok && isTerminal(file) && len(output) > 0 {
		output = []byte(strings.TrimSuffix(layout.Visible(string(output)), "\n") + "\n")
	}
	_, err := to.Write(output)
	return err
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
