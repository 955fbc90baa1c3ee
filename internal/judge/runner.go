package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/function"
	"moobot/internal/judge/language"
	"moobot/internal/judge/shared"
	"moobot/solver"
)

const (
	// maxRunnerBatch is the most inputs that a runner gives one runtime.
	maxRunnerBatch = 400
	// enoughCrashes is how many of a batch's crashes must recur in fresh processes, with none
	// that does not, for its further ones to be believed.
	enoughCrashes = 2
)

// Program is a source to run on many inputs, with no problem.
type Program struct {
	Language *language.Language
	Code     string
	// Function is nil for a whole program.
	Function *function.Signature
	// Time limits each run of [Runner.RunAll], with no allowance. Zero means a second.
	Time time.Duration
	// Budget, unless it is zero, ends a call of [Runner.RunAll] once its runs have taken about that long.
	Budget time.Duration
}

// BuildFailure is the error for a [Program] that does not compile, or cannot be called.
type BuildFailure struct{ Result Result }

func (f *BuildFailure) Error() string { return "it did not compile: " + f.Result.Said }

// Outcome is what came of one input. Its verdict is [Accepted] if the program ended well.
type Outcome struct {
	Verdict Verdict
	Output  string
	Time    time.Duration
}

func (o Outcome) overLimit() bool { return o.Verdict != Accepted && o.Verdict != RuntimeError }

// Runner runs one built program on many inputs. It is not safe for concurrent use.
type Runner struct {
	program     *program
	boxes       *boxPool
	limits      solver.Limits
	budget      time.Duration
	parallelism int
	sent        Submission
	repaired    language.Repaired

	// batch is nil once runs cannot share a runtime.
	batch *shared.Batch
	// recurred and vanished count the crashes of shared runs that a fresh process had too, and had not.
	recurred, vanished int
	// barren counts the batches in a row that got through no input.
	barren int
}

// Start builds a program. If that fails through the source's fault, the error is a [*BuildFailure].
func (j *Judge) Start(ctx context.Context, p Program) (_ *Runner, err error) {
	defer catchPanic(&err)
	l := p.Language
	// On small inputs PyPy gains nothing, and it cannot share a runtime.
	if usual := language.Find(l.Implements); usual != nil && j.Has(usual) == nil {
		l = usual
	}
	sent := Submission{Language: l, Code: p.Code}
	built, repaired, err := j.buildOrRepair(ctx, l, folder.Source{Code: p.Code, Function: p.Function})
	if failed, ok := errors.AsType[*compileError](err); ok {
		return nil, &BuildFailure{failed.result(sent).withSource(sent, repaired)}
	}
	if err != nil {
		return nil, fmt.Errorf("building the program: %w", err)
	}
	limits := solver.Limits{Time: cmp.Or(p.Time, time.Second), Memory: built.language.Allowance.Apply(trialLimits).Memory}
	r, err := built.newRunner(ctx, j.parallelism, limits)
	if err != nil {
		return nil, err
	}
	r.sent, r.repaired = sent, repaired
	r.budget = p.Budget
	if r.batch != nil {
		r.batch.Calls = p.Function != nil
	}
	return r, nil
}

func (p *program) newRunner(ctx context.Context, parallelism int, limits solver.Limits) (*Runner, error) {
	// A batch gets a quarter of the time that it is told of.
	batch, err := p.newBatch(p.command("", solver.Limits{Time: 4 * limits.Time, Memory: limits.Memory}))
	if err != nil {
		return nil, err
	}
	boxes, err := p.newBoxPool(ctx, scratchSize)
	if err != nil {
		return nil, err
	}
	return &Runner{program: p, boxes: boxes, limits: limits, parallelism: parallelism, sent: Submission{Language: p.language, Code: p.code}, batch: batch}, nil
}

// Close ends the runner's sandboxes.
func (r *Runner) Close() { r.boxes.close() }

// Try runs the program once as [Judge.Try] does: in a fresh process, under the usual limits.
func (r *Runner) Try(input string) (TrialResult, error) {
	tried, err := r.program.try(r.boxes.ctx, input)
	tried.Result = tried.withSource(r.sent, r.repaired)
	return tried, err
}

// RunAll returns an outcome for each input, until one goes past a limit or the budget is spent.
// Small inputs share a runtime, so confirm with [Runner.Try] whatever is to be shown.
func (r *Runner) RunAll(inputs []string) (outcomes []Outcome, err error) {
	defer catchPanic(&err)
	var spent time.Duration
	for len(outcomes) < len(inputs) && (outcomes == nil || !outcomes[len(outcomes)-1].overLimit()) {
		next, err := r.runSome(inputs[len(outcomes):])
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, next...)
		for _, o := range next {
			spent += o.Time
		}
		if r.budget > 0 && spent > r.budget {
			break
		}
	}
	return outcomes, nil
}

// runSome runs at least the first input.
func (r *Runner) runSome(inputs []string) ([]Outcome, error) {
	isLarge := func(input string) bool { return len(input) > shared.MaxInput }
	if r.batch != nil {
		large := isLarge(inputs[0])
		if end := slices.IndexFunc(inputs, func(input string) bool { return isLarge(input) != large }); end >= 0 {
			inputs = inputs[:end]
		}
		if !large && len(inputs) > 1 {
			return r.runShared(inputs[:min(len(inputs), maxRunnerBatch)])
		}
	}
	if r.budget > 0 {
		inputs = inputs[:min(len(inputs), 4*r.parallelism)]
	}
	return mapUntilLast(r.parallelism, inputs, r.runFresh, Outcome.overLimit, Outcome.overLimit)
}

func (r *Runner) runFresh(input string) (Outcome, error) {
	ran, err := r.boxes.run(r.program.command(input, r.limits))
	if err != nil {
		return Outcome{}, fmt.Errorf("running the program: %w", err)
	}
	verdict, _ := r.program.ending(ran)
	return Outcome{Verdict: verdict, Output: string(ran.Stdout), Time: ran.Time}, nil
}

// runShared gives the input at which a batch stops a fresh process.
func (r *Runner) runShared(inputs []string) (outcomes []Outcome, err error) {
	batch := *r.batch
	batch.Inputs = inputs
	ran, err := r.boxes.run(batch.Command())
	if err != nil {
		return nil, fmt.Errorf("running inputs in one runtime: %w", err)
	}
	runs := batch.Runs(ran)
	for i, input := range inputs[:min(len(runs)+1, len(inputs))] {
		var outcome Outcome
		if i < len(runs) {
			outcome, err = r.settle(runs[i], input)
		} else {
			outcome, err = r.runFresh(input)
		}
		outcomes = append(outcomes, outcome)
		if err != nil || outcome.overLimit() {
			return outcomes, err
		}
	}
	r.barren++
	if len(runs) > 0 {
		r.barren = 0
	}
	if r.barren >= maxCutShort {
		r.batch = nil
	}
	return outcomes, nil
}

// settle returns what a shared run comes to. A driver also gives up on runs that are merely
// unusual, so only a fresh process can tell what its failures are worth.
func (r *Runner) settle(run shared.Run, input string) (Outcome, error) {
	if run.Ended {
		return Outcome{Verdict: Accepted, Output: run.Output, Time: run.Time}, nil
	}
	if r.vanished == 0 && r.recurred >= enoughCrashes {
		return Outcome{Verdict: RuntimeError}, nil
	}
	outcome, err := r.runFresh(input)
	if outcome.Verdict == RuntimeError {
		r.recurred++
	} else {
		r.vanished++
	}
	return outcome, err
}
