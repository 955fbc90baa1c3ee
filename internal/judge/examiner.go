package judge

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/finding"
	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

const (
	// examineBudget is the time after which a program's examination starts no more runs.
	examineBudget = 10 * time.Second
	// slowdown is how many times a problem's limit a sanitized run may take.
	slowdown = 2
	// timeForTooSlow is all that a run gets if the program is known to be too slow.
	timeForTooSlow = 300 * time.Millisecond
)

var errOverBudget = errors.New("the examination has used up its time")

// examiner runs a program again, in ways that show more than an ordinary run.
type examiner struct {
	source folder.Source
	conditions
	// verdict is that of the ordinary run.
	verdict Verdict
	spent   time.Duration
}

// examine returns the findings on the first of some inputs that has any.
func (e *examiner) examine(ctx context.Context, j *Judge, l *language.Language, inputs []string) (found []finding.Finding, input string, err error) {
	t, err := j.ready(ctx, l)
	if err != nil {
		return nil, "", err
	}
	start := e.startSanitized
	if runtimeOf(l) == finding.Python {
		start = e.startPython
	}
	boxes, examineOn, err := start(ctx, t)
	if errors.As(err, new(*compileError)) {
		return nil, "", nil // the sanitizers are not installed, or the source is too much for them
	}
	if err != nil {
		return nil, "", fmt.Errorf("building the program for its examination: %w", err)
	}
	defer boxes.close()
	for _, input := range inputs {
		found, err := examineOn(input)
		if err != nil && !errors.Is(err, errOverBudget) {
			return nil, "", fmt.Errorf("examining the program: %w", err)
		}
		if found != nil || err != nil {
			return found, input, nil
		}
	}
	return nil, "", nil
}

// examineFunc returns the findings on one input.
type examineFunc func(input string) ([]finding.Finding, error)

func (e *examiner) startPython(ctx context.Context, t *toolchain) (*boxPool, examineFunc, error) {
	p, err := t.build(ctx, e.source)
	if err != nil {
		return nil, nil, err
	}
	boxes, err := p.newBoxPool(ctx, scratchSize)
	return boxes, func(input string) ([]finding.Finding, error) {
		command := p.command(input, e.limits)
		command.Args = slices.Insert(command.Args, len(command.Args)-1, "-c", finding.PythonDriver)
		ran, err := e.run(boxes, command)
		return finding.InTrace(sourceOf(t.language, p.code), string(ran.Stderr)), err
	}, err
}

func (e *examiner) startSanitized(ctx context.Context, t *toolchain) (*boxPool, examineFunc, error) {
	p, sanitized, err := t.buildSanitized(ctx, e.source)
	if err != nil {
		return nil, nil, err
	}
	limit := slowdown * e.limits.Time
	if e.verdict == TimeLimit {
		limit = timeForTooSlow
	}
	boxes, err := p.newBoxPool(ctx, scratchSize)
	return boxes, func(input string) ([]finding.Finding, error) {
		run := func(env []string, limit time.Duration) (finding.Output, error) {
			// The sanitizer keeps its own records, gaps between objects, and what was freed.
			command := p.command(input, solver.Limits{Time: limit, Memory: e.limits.Memory + 256<<20})
			command.Env = env
			command.Limits.Sanitized = true
			ran, err := e.run(boxes, command)
			return finding.Output{Stdout: outputOf(ran), Stderr: string(ran.Stderr), Time: ran.Time, Stopped: ran.Exceeded != sandbox.NoLimit}, err
		}
		return sanitized.Examine(run, limit, e.verdict == RuntimeError)
	}, err
}

func (e *examiner) run(boxes *boxPool, command sandbox.Command) (sandbox.Result, error) {
	if e.spent > examineBudget {
		return sandbox.Result{}, errOverBudget
	}
	if e.files != "" {
		command.Files = []sandbox.File{{Path: e.files + ".in", Data: command.Stdin}}
		command.Collect = []string{e.files + ".out"}
	}
	ran, err := boxes.run(command)
	e.spent += ran.Time
	if ran.Exceeded == sandbox.IdleLimit {
		e.spent += command.Limits.Time
	}
	return ran, err
}

// buildSanitized builds a C, C++ or Rust program with the sanitizers.
func (t *toolchain) buildSanitized(ctx context.Context, source folder.Source) (*program, *finding.Sanitized, error) {
	text := sourceOf(t.language, source.Code)
	if text.Runtime == finding.Rust {
		p, err := t.withFlags(finding.RustFlags).build(ctx, source)
		return p, finding.Uninstrumented(text), err
	}
	survey, err := t.withFlags(finding.SurveyFlags).build(ctx, source)
	if err != nil {
		return nil, nil, err
	}
	sanitized := finding.Instrument(text, survey.said)
	instrumented := folder.Source{Code: sanitized.Code, Function: source.Function, Beside: map[string]string{finding.PreludeFile: finding.Prelude}}
	maps.Copy(instrumented.Beside, source.Beside)
	p, err := t.withFlags(finding.SanitizerFlags+" "+finding.PreludeFlags).build(ctx, instrumented)
	// What is added does not fit every source: a goto may jump past it, for one.
	if failed, ok := errors.AsType[*compileError](err); ok && !failed.exceeded {
		sanitized = finding.Uninstrumented(text)
		p, err = t.withFlags(finding.SanitizerFlags).build(ctx, source)
	}
	return p, sanitized, err
}

// withFlags returns a toolchain whose compiler gets more flags, and may warn. It has no
// precompiled header, which would not fit them.
func (t *toolchain) withFlags(flags string) *toolchain {
	extend := func(step string) string { return strings.Replace(step, " -w ", " ", 1) + " " + flags }
	l := *t.language
	l.Build = []string{extend(l.Build[0])}
	if l.Retry != "" {
		l.Retry = extend(l.Retry)
	}
	l.Kit = language.Kit{}
	changed := *t
	changed.language = &l
	return &changed
}

func (p *program) runOnce(ctx context.Context, command sandbox.Command) (sandbox.Result, error) {
	boxes, err := p.newBoxPool(ctx, scratchSize)
	if err != nil {
		return sandbox.Result{}, err
	}
	defer boxes.close()
	ran, err := boxes.run(command)
	if err != nil {
		return sandbox.Result{}, fmt.Errorf("running the program: %w", err)
	}
	return ran, nil
}

// roughVerdict is as much of a verdict as an examination needs, for a run with no answer to compare.
func roughVerdict(ran sandbox.Result) Verdict {
	switch {
	case ran.Exceeded == sandbox.CPULimit, ran.Exceeded == sandbox.IdleLimit:
		return TimeLimit
	case ran.Exceeded == sandbox.NoLimit && (!ran.OK() || threadDied.Match(ran.Stderr)):
		return RuntimeError
	}
	return Accepted
}

// CheckSanitizers reports whether a language's programs are examined under the sanitizers, and
// if so whether they find a known fault here. Any error is an [*Unavailable], or the context's.
func (j *Judge) CheckSanitizers(ctx context.Context, l *language.Language) (used bool, err error) {
	if runtimeOf(l) != finding.Native {
		return false, nil
	}
	t, err := j.ready(ctx, l)
	if err != nil {
		return true, err
	}
	err = t.findKnownFault(ctx)
	if ctx.Err() != nil {
		return true, ctx.Err()
	}
	if err != nil {
		return true, &Unavailable{solver.Say("examine.off").With("language", l.Name).With("error", solver.Clip(err.Error(), 300))}
	}
	return true, nil
}

func (t *toolchain) findKnownFault(ctx context.Context) error {
	const overrun = "#include <stdlib.h>\nint main(int n, char **v) { volatile char *p = (char *)malloc(1);\nreturn p[n]; }\n"
	e := examiner{source: folder.Source{Code: overrun}, conditions: conditions{limits: solver.Limits{Time: 5 * time.Second, Memory: 256 << 20}}}
	boxes, examineOn, err := e.startSanitized(ctx, t)
	if err != nil {
		return err
	}
	defer boxes.close()
	found, err := examineOn("")
	if err != nil {
		return err
	}
	if len(found) != 1 || found[0].Kind != finding.OutOfBounds || found[0].Line != 3 {
		return errors.New("they did not find the line of a read past an array")
	}
	return nil
}
