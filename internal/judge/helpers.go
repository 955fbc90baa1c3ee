package judge

import (
	"context"
	"errors"
	"maps"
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
	helperOutput  = 64 << 20
	helperScratch = 256 << 20
)

var helperLimits = solver.Limits{Time: 20 * time.Second, Memory: 1 << 30}

// helpers are a problem's own programs. They are as untrusted as a submission, and each
// is built when it is first needed and runs in boxes of its own.
type helpers struct {
	ctx     context.Context
	judge   *Judge
	problem *folder.Problem
	// cache is nil for programs that a member has sent.
	cache *cache

	mu    sync.Mutex
	built map[string]func() (*helper, error)
	open  []*boxes
}

type helper struct {
	*program
	boxes *boxes
}

func (h *helpers) close() {
	for _, b := range h.open {
		b.close()
	}
}

func (h *helpers) get(p folder.Program) (*helper, error) {
	h.mu.Lock()
	if h.built[p.Name] == nil {
		h.built[p.Name] = sync.OnceValues(func() (*helper, error) { return h.start(p) })
	}
	get := h.built[p.Name]
	h.mu.Unlock()
	return get()
}

func (h *helpers) start(p folder.Program) (*helper, error) {
	built, err := h.build(p)
	if err != nil {
		return nil, err
	}
	opened, err := built.boxes(h.ctx, helperScratch)
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.open = append(h.open, opened)
	return &helper{built, opened}, nil
}

// source reads a program, with what the package adds to a solution.
func (h *helpers) source(p folder.Program) (folder.Source, error) {
	source, err := h.problem.Source(p)
	if err == nil && strings.HasPrefix(p.Name, "submissions/") {
		var included map[string]string
		included, err = h.problem.Included(p.Language)
		maps.Copy(source.Beside, included)
	}
	return source, err
}

// identity changes whenever one of the programs or its compiler does.
func (h *helpers) identity(programs ...folder.Program) (string, error) {
	var parts []string
	for _, p := range programs {
		source, err := h.source(p)
		if err != nil {
			return "", err
		}
		t, err := h.judge.toolchains[p.Language]()
		if err != nil {
			return "", err
		}
		parts = append(parts, t.kit.folder, source.Code)
		for _, name := range slices.Sorted(maps.Keys(source.Beside)) {
			parts = append(parts, name, source.Beside[name])
		}
	}
	return hashOf(parts...), nil
}

// build is a program as the cache keeps it.
type build struct {
	Language string
	Files    []sandbox.File
}

func (h *helpers) build(p folder.Program) (*program, error) {
	source, err := h.source(p)
	if err != nil {
		return nil, err
	}
	identity, err := h.identity(p)
	if err != nil {
		return nil, err
	}
	kept, err := cached(h.cache, "build-"+identity, func() (build, error) {
		built, err := h.judge.build(h.ctx, p.Language, source)
		if err != nil {
			return build{}, err
		}
		return build{built.language.ID, built.files}, nil
	})
	if failed, ok := errors.AsType[*compileError](err); ok {
		return nil, &folder.Fault{File: p.Name, Why: solver.Say("folder.no_compile").With("error", firstLine(errorLine, failed.said))}
	} else if err != nil {
		return nil, err
	}
	t, err := h.judge.ready(h.ctx, language.Find(kept.Language))
	if err != nil {
		return nil, err
	}
	built := t.newProgram(source)
	built.files = kept.Files
	return built, nil
}

// call is one run of a helper.
type call struct {
	input   string
	args    []string
	files   []sandbox.File
	collect []string
	limits  solver.Limits
}

// brokenScript tells a script that cannot work at all from one that rejects its input,
// which both end with status 1.
var brokenScript = regexp.MustCompile(`(?m)^(Import|ModuleNotFound|Name|Syntax|Indentation|FileNotFound|Reference)Error\b`)

// run fails with a fault if the helper crashes or passes a limit. Its exit status is the caller's to judge.
func (h *helpers) run(p folder.Program, c call) (sandbox.Result, error) {
	built, err := h.get(p)
	if err != nil {
		return sandbox.Result{}, err
	}
	command := built.command(c.input, solver.Limits{Time: max(c.limits.Time, helperLimits.Time), Memory: max(c.limits.Memory, helperLimits.Memory)})
	command.Args, command.Files, command.Collect, command.Limits.Output = append(command.Args, c.args...), c.files, c.collect, helperOutput
	result, err := built.boxes.run(command)
	if err == nil && (result.Signal != "" || result.Exceeded != sandbox.NoLimit || result.Exit == 1 && brokenScript.Match(result.Stderr)) {
		err = ended(p, result)
	}
	return result, err
}

// output runs a helper that must end well, and returns what it printed.
func (h *helpers) output(p folder.Program, c call) (printed string, took time.Duration, err error) {
	result, err := h.run(p, c)
	if err == nil && !result.OK() {
		err = ended(p, result)
	}
	if printed = string(result.Stdout); printed != "" && !strings.HasSuffix(printed, "\n") {
		printed += "\n"
	}
	return printed, result.Time, err
}

// ended blames a helper for the way it ended.
func ended(p folder.Program, r sandbox.Result) *folder.Fault {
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
