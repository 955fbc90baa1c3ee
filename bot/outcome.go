package bot

import (
	"context"
	"errors"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge"
	"moobot/internal/judge/language"
	"moobot/internal/store"
	"moobot/solver"
)

// outcome is what the judge made of a submission or an errand. It is stored as JSON.
type outcome struct {
	judge.Result
	// Fault, if set, is why there is no verdict: a fault of the problem's or the compiler's, or a refused input.
	Fault *solver.Text `json:"fault,omitempty"`
	// Findings are what the trial of a problem came to.
	Findings []solver.Text `json:"findings,omitempty"`
}

// notHere comes with an outcome that is only this machine's lack: a compiler, or a problem's folder.
type notHere struct{ error }

var errNotInFolders = errors.New("the problem is not in MOOBOT_PROBLEMS")

// work does what a submission asks of the judge.
func (b *Bot) work(ctx context.Context, s store.Submission, shrinking func()) (o outcome, err error) {
	e, program := errandOf(s), judge.Submission{Language: language.Find(s.Language), Code: s.Code, Shrinking: shrinking}
	switch {
	case e.Command == "stress":
		program.Folder = b.library.OfPrograms(e.Reference, e.Generator)
	case s.Title == "":
		program.Problem = b.problems.Find(s.Problem)
	default:
		program.Folder, err = b.reopen(ctx, s)
	}
	if err == nil && e.Command == verifyArg {
		return b.tryOut(ctx, program.Folder)
	} else if err == nil {
		o.Result, err = b.carryOut(ctx, e, program)
	}
	if off, ok := errors.AsType[*judge.Unavailable](err); ok {
		return outcome{Fault: &off.Why}, notHere{err}
	} else if errors.Is(err, errNotInFolders) {
		return outcome{Fault: new(solver.Say("folder.not_here"))}, notHere{err}
	} else if invalid, ok := errors.AsType[judge.InvalidInput](err); ok {
		return outcome{Fault: new(invalid.Text())}, nil
	} else if fault, ok := errors.AsType[*folder.Fault](err); ok && e.Command == "stress" {
		return outcome{Fault: new(solver.Say("stress.fault").Nest("why", fault.Text()))}, nil
	} else if ok {
		return outcome{Fault: new(solver.Say("folder.its_fault").Nest("why", fault.Text()))}, nil
	}
	return o, err
}

func (b *Bot) tryOut(ctx context.Context, problem *folder.Problem) (o outcome, err error) {
	const mostFaults = 8
	solutions := 0
	faults, err := b.judge.Verify(ctx, problem, func(_ string, verdict judge.Verdict) {
		if verdict != "" {
			solutions++
		}
	})
	o.Findings = []solver.Text{solver.Say("add.verified").Num("solutions", solutions).Num("faults", len(faults))}
	for _, fault := range faults[:min(len(faults), mostFaults)] {
		o.Findings = append(o.Findings, fault.Text())
	}
	return o, err
}

func (b *Bot) reopen(ctx context.Context, s store.Submission) (*folder.Problem, error) {
	if s.ProblemSpace != "" {
		return b.uploadEntry(ctx, s.ProblemSpace, store.Upload{ID: s.Problem, Title: s.Title}).Open()
	}
	if found := b.library.Find(s.Problem); len(found) == 1 {
		return found[0].Open()
	}
	return nil, errNotInFolders
}

func (b *Bot) carryOut(ctx context.Context, e errand, program judge.Submission) (r judge.Result, err error) {
	switch e.Command {
	case "", "stress":
		return b.judge.Judge(ctx, program)
	case "check":
		return b.judge.CheckAnswer(ctx, program.Folder, e.Input, e.Answer)
	case "gen", revealArg:
		if e.Input, err = b.judge.Generate(ctx, program.Folder, e.Size, e.Seed); err != nil {
			return r, err
		}
	}
	text := e.Input
	if e.Command != "gen" {
		text, err = b.judge.Solve(ctx, program.Folder, e.Input)
	}
	if len(text) > maxOutput {
		return r, &folder.Fault{Why: solver.Say("error.output_size").Num("limit", maxOutput>>20)}
	}
	return judge.Result{Verdict: judge.Accepted, Expected: judge.Printable(text)}, err
}
