package judge

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// A problem's own programs get room, since their speed is not what is being judged.
const (
	problemProgramOutput  = 64 << 20
	problemProgramScratch = 256 << 20
)

var problemProgramLimits = solver.Limits{Time: 20 * time.Second, Memory: 1 << 30}

// problemPrograms are a problem's own programs. They are as untrusted as a submission, and each
// is built when it is first needed and runs in boxes of its own.
type problemPrograms struct {
	ctx     context.Context
	judge   *Judge
	problem *folder.Problem
	// cache is nil for programs that a member has sent.
	cache *cache

	programs onceByName[*problemProgram]
	scripts  onceByName[*script]
	runners  onceByName[*Runner]

	mu sync.Mutex
	// closers free the boxes.
	closers []func()
}

// onceByName makes each value when it is first asked for.
type onceByName[T any] struct {
	mu     sync.Mutex
	values map[string]func() (T, error)
}

func (o *onceByName[T]) get(name string, produce func() (T, error)) (T, error) {
	o.mu.Lock()
	if o.values == nil {
		o.values = map[string]func() (T, error){}
	}
	if o.values[name] == nil {
		o.values[name] = sync.OnceValues(produce)
	}
	value := o.values[name]
	o.mu.Unlock()
	return value()
}

// problemProgram is one that is ready to run.
type problemProgram struct {
	*program
	boxes *boxPool
}

func (pp *problemPrograms) close() {
	for _, closeBoxes := range pp.closers {
		closeBoxes()
	}
}

func (pp *problemPrograms) onClose(closeBoxes func()) {
	pp.mu.Lock()
	defer pp.mu.Unlock()
	pp.closers = append(pp.closers, closeBoxes)
}

// runAll is [Runner.RunAll] for one of them.
func (pp *problemPrograms) runAll(p folder.Program, inputs []string, limits solver.Limits) ([]Outcome, error) {
	runner, err := pp.runners.get(fmt.Sprint(p.Name, limits), func() (*Runner, error) {
		built, err := pp.compiled(p)
		if err != nil {
			return nil, err
		}
		runner, err := built.newRunner(pp.ctx, pp.judge.parallelism, limits)
		if err == nil {
			pp.onClose(runner.Close)
		}
		return runner, err
	})
	if err != nil {
		return nil, err
	}
	return runner.RunAll(inputs)
}

func (pp *problemPrograms) compiled(p folder.Program) (*problemProgram, error) {
	return pp.programs.get(p.Name, func() (*problemProgram, error) { return pp.start(p) })
}

// runner is a problem's program of either kind.
type runner struct {
	command func(input string, limits solver.Limits) sandbox.Command
	run     func(sandbox.Command) (sandbox.Result, error)
}

func (pp *problemPrograms) runner(p folder.Program) (runner, error) {
	if p.Script == "" {
		built, err := pp.compiled(p)
		if err != nil {
			return runner{}, err
		}
		return runner{built.command, built.boxes.run}, nil
	}
	s, err := pp.scripted(p)
	if err != nil {
		return runner{}, err
	}
	return runner{s.command, func(c sandbox.Command) (sandbox.Result, error) { return s.inNewBox(pp.ctx, c) }}, nil
}

// prepare builds a program, so that a fault in that is told from one in running it.
func (pp *problemPrograms) prepare(p folder.Program) error {
	_, err := pp.runner(p)
	return err
}

func (pp *problemPrograms) start(p folder.Program) (*problemProgram, error) {
	built, err := pp.build(p)
	if err != nil {
		return nil, fmt.Errorf("building %s: %w", p.Name, err)
	}
	boxes, err := built.newBoxPool(pp.ctx, problemProgramScratch)
	if err != nil {
		return nil, err
	}
	pp.onClose(boxes.close)
	return &problemProgram{built, boxes}, nil
}

// source reads a program, with what the package adds to a solution.
func (pp *problemPrograms) source(p folder.Program) (folder.Source, error) {
	source, err := pp.problem.Source(p)
	if err != nil || !strings.HasPrefix(p.Name, "submissions/") {
		return source, err
	}
	included, err := pp.problem.Included(p.Language)
	if err != nil {
		return source, err
	}
	maps.Copy(source.Beside, included)
	return source, nil
}

// identity changes whenever one of the programs or its compiler does.
func (pp *problemPrograms) identity(programs ...folder.Program) (string, error) {
	var parts []string
	for _, p := range programs {
		source, err := pp.source(p)
		if err != nil {
			return "", err
		}
		t, err := pp.judge.toolchains[p.Language]()
		if err != nil {
			return "", err
		}
		// A function's sources include its caller, which another release may write otherwise.
		files := t.newProgram(source).sources()
		slices.SortFunc(files, func(a, b sandbox.File) int { return strings.Compare(a.Path, b.Path) })
		parts = append(parts, t.cache.folder)
		for _, file := range files {
			parts = append(parts, file.Path, string(file.Data))
		}
	}
	return hashOf(parts...), nil
}

// cachedBuild is a program as the cache keeps it.
type cachedBuild struct {
	Language string
	Files    []sandbox.File
}

func (pp *problemPrograms) build(p folder.Program) (*program, error) {
	source, err := pp.source(p)
	if err != nil {
		return nil, err
	}
	identity, err := pp.identity(p)
	if err != nil {
		return nil, err
	}
	kept, err := cached(pp.cache, "build-"+identity, func() (cachedBuild, error) {
		built, err := pp.judge.build(pp.ctx, p.Language, source)
		if err != nil {
			return cachedBuild{}, err
		}
		return cachedBuild{built.language.ID, built.files}, nil
	})
	if failed, ok := errors.AsType[*compileError](err); ok {
		return nil, &folder.Fault{File: p.Name, Why: solver.Say("folder.no_compile").With("error", firstLine(errorLine, failed.said))}
	}
	if err != nil {
		return nil, err
	}
	t, err := pp.judge.ready(pp.ctx, language.Find(kept.Language))
	if err != nil {
		return nil, err
	}
	built := t.newProgram(source)
	built.files = kept.Files
	return built, nil
}

// invocation is one run of one of them.
type invocation struct {
	input   string
	args    []string
	files   []sandbox.File
	collect []string
	// writes is a file that may hold its output, or "".
	writes string
	limits solver.Limits
}

// brokenScript tells a script that cannot work at all from one that rejects its input,
// which both end with status 1.
var brokenScript = regexp.MustCompile(`(?m)^(Import|ModuleNotFound|Name|Syntax|Indentation|FileNotFound|Reference)Error\b`)

// run fails with a fault if the program crashes or passes a limit. Its exit status is the caller's to judge.
func (pp *problemPrograms) run(p folder.Program, call invocation) (sandbox.Result, error) {
	built, err := pp.runner(p)
	if err != nil {
		return sandbox.Result{}, err
	}
	command := built.command(call.input, solver.Limits{
		Time:   max(call.limits.Time, problemProgramLimits.Time),
		Memory: max(call.limits.Memory, problemProgramLimits.Memory),
	})
	command.Args = append(command.Args, call.args...)
	command.Files = call.files
	command.Collect = call.collect
	command.Limits.Output = problemProgramOutput
	result, err := built.run(command)
	if err != nil {
		return result, fmt.Errorf("running %s: %w", p.Name, err)
	}
	cannotStart := result.Exit == 1 && brokenScript.Match(result.Stderr) || p.Script != "" && (result.Exit == notExecutable || result.Exit == notFound)
	if cannotStart || result.Signal != "" || result.Exceeded != sandbox.NoLimit {
		return result, exitFault(p, result)
	}
	return result, nil
}

// output runs a program that must end well, and returns what it printed.
func (pp *problemPrograms) output(p folder.Program, call invocation) (printed string, took time.Duration, err error) {
	if call.writes != "" {
		call.collect = []string{call.writes}
	}
	result, err := pp.run(p, call)
	if err != nil {
		return "", result.Time, err
	}
	if !result.OK() {
		return "", result.Time, exitFault(p, result)
	}
	printed = outputOf(result)
	if printed != "" && !strings.HasSuffix(printed, "\n") {
		printed += "\n"
	}
	return printed, result.Time, nil
}

// collected returns a file that a run has left, in whichever folder.
func collected(r sandbox.Result, name string) (text string, found bool) {
	for _, file := range r.Files {
		if path.Base(file.Path) == name {
			return string(file.Data), true
		}
	}
	return "", false
}

// exitFault blames a program for the way it ended.
func exitFault(p folder.Program, r sandbox.Result) *folder.Fault {
	why := solver.Say("folder.exit").Num("status", r.Exit)
	if r.Exceeded != sandbox.NoLimit {
		why = solver.Say("folder.over_limit")
	} else if r.Signal != "" {
		why = solver.Say("folder.signal").With("signal", r.Signal)
	}
	if said := firstLine(faultLine, string(r.Stderr)); said != "" {
		why = solver.Say("folder.saying").Nest("why", why).With("said", said)
	}
	return &folder.Fault{File: p.Name, Why: why}
}
