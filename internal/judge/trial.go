package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/function"
	"moobot/internal/judge/harness"
	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// MaxTrialInput is the longest input of a trial, in bytes.
const MaxTrialInput = 64 << 20

// trialLimits are those of a problem that states none.
var trialLimits = solver.Limits{Time: 2 * time.Second, Memory: 256 << 20}

// Trial is a program to run once on its author's own input, with no problem.
type Trial struct {
	Language    *language.Language
	Code, Input string
	// Function is nil for a whole program. A function's input is one JSON array.
	Function *function.Signature
}

// Detected returns the trial as a call, if its code is a function and its input the arguments as
// people type them. Any error is a [*solver.InputError], and comes with the trial unchanged.
func (t Trial) Detected() (Trial, error) {
	form := harness.Detect(t.Language, t.Code)
	// Bare numbers and words are what such a block reads, so only what is written as arguments calls the function.
	besideMain := form.Function != nil && strings.Contains(t.Code, "def solution") && strings.Contains(t.Code, "__main__") && strings.ContainsAny(t.Input, `=["`)
	if !form.OnlyFunction() && !besideMain || form.Program && strings.TrimSpace(t.Input) == "" {
		return t, nil
	}
	signature, args, err := form.Function.ParseArgs(t.Input)
	switch {
	case !form.SurelyFunction() && (err != nil || !besideMain && !strings.Contains(t.Input, "=")):
		return t, nil
	case err != nil:
		return t, err
	}
	t.Function = &signature
	t.Input = args.JSON() + "\n"
	return t, nil
}

// TrialResult is how a trial went. Its verdict is [Accepted] if the program ended well.
type TrialResult struct {
	Result
	Streams Streams
}

// Streams are what a program wrote.
type Streams struct {
	Stdout, Stderr []byte
}

// Try builds a program and runs it once. An error is never the program's fault.
func (j *Judge) Try(ctx context.Context, t Trial) (tried TrialResult, err error) {
	defer catchPanic(&err)
	sent := Submission{Language: t.Language, Code: t.Code}
	built, repaired, err := j.buildOrRepair(ctx, t.Language, folder.Source{Code: t.Code, Function: t.Function})
	if failed, ok := errors.AsType[*compileError](err); ok {
		return TrialResult{Result: failed.result(sent).withSource(sent, repaired)}, nil
	}
	if err != nil {
		return TrialResult{}, fmt.Errorf("building the program: %w", err)
	}
	tried, err = built.try(ctx, t.Input)
	tried.Result = tried.withSource(sent, repaired)
	return tried, err
}

func (p *program) try(ctx context.Context, input string) (TrialResult, error) {
	result := Result{Language: p.language.ID, Function: p.signature(), Limits: p.language.Allowance.Apply(trialLimits), Output: maxOutput}
	if size := p.staticSize(); size > (sandbox.Limits{Memory: result.Limits.Memory}).Mapped()-libraryRoom {
		result.Verdict = MemoryLimit
		result.Cause = StaticArrays
		result.Memory = size
		return TrialResult{Result: result}, nil
	}
	ran, err := p.runOnce(ctx, p.command(input, result.Limits))
	if err != nil {
		return TrialResult{}, err
	}
	result.Verdict, result.Cause = p.ending(ran)
	result.Tests = 1
	result.Time = ran.Time
	result.Memory = ran.Memory
	result.Signal = ran.Signal
	result.Exit = ran.Exit
	if result.Verdict == RuntimeError {
		result.Found = inCrash(sourceOf(p.language, p.code), ran.Exit, ran.Stderr)
		if found := p.faultOfForm(input); found != nil && p.wrapped != nil {
			result.Found = found
		}
	}
	stderr := strings.ReplaceAll(string(ran.Stderr), programFolder+"/"+p.file, p.file)
	return TrialResult{Result: result, Streams: Streams{Stdout: ran.Stdout, Stderr: []byte(stderr)}}, nil
}

// ending says how a run ended, whatever it printed.
func (p *program) ending(ran sandbox.Result) (Verdict, Cause) {
	switch ran.Exceeded {
	case sandbox.MemoryLimit:
		return MemoryLimit, ""
	case sandbox.OutputLimit:
		return OutputLimit, ""
	case sandbox.FileLimit:
		return OutputLimit, ManyFiles
	case sandbox.CPULimit:
		return TimeLimit, ""
	case sandbox.IdleLimit:
		return TimeLimit, Idle
	case sandbox.NoLimit:
	}
	// A program that works in a thread ends well even when the thread has died.
	switch refused := p.language.OutOfMemory; {
	case ran.OK() && !threadDied.Match(ran.Stderr):
		return Accepted, ""
	case refused != nil && refused.Match(ran.Stderr):
		return MemoryLimit, ""
	}
	return RuntimeError, ""
}

// AddTrialFindings is [Judge.AddFindings] for a trial.
func (j *Judge) AddTrialFindings(ctx context.Context, t Trial, r Result) (Result, error) {
	if !r.NeedsExamining() {
		return r, nil
	}
	found, err := j.Examine(ctx, Examination{Language: language.Find(r.Language), Code: t.Code, Input: t.Input, Function: t.Function, Limits: r.Limits})
	if found != nil {
		r.Found = found
	}
	return r, err
}

// ReadableOutput is the output, with a function's result written as on the sites.
func (t TrialResult) ReadableOutput() []byte {
	if t.Function != nil {
		if result, err := function.ParseValue(string(t.Streams.Stdout)); err == nil {
			return []byte(result.String() + "\n")
		}
	}
	return t.Streams.Stdout
}

// TrialFindings is the result with only its findings, under a heading that claims no passed tests.
func (r Result) TrialFindings() Result { return Result{Found: r.Found} }

// TrialLines say how a trial ended, and what was done to its source.
func (r Result) TrialLines() []solver.Text {
	name := language.Find(r.Language).Name
	used := solver.Say("run.used").Num("time", int(r.Time/time.Millisecond)).Num("memory", int((r.Memory+1<<20-1)>>20))
	var lines []solver.Text
	switch failed := solver.Say("run.failed").Nest("verdict", r.Verdict.Name()).With("language", name); r.Verdict {
	case Accepted:
		lines = []solver.Text{solver.Say("run.ended").With("language", name), used}
	case RuntimeError:
		lines = []solver.Text{failed, r.Summary(), used}
	default:
		lines = []solver.Text{failed, r.Summary()}
	}
	return append(lines, r.SourceNotes()...)
}
