// Package judge builds a program in the sandbox, tests it, and if it fails finds
// the smallest input on which it does. Expected answers never enter the sandbox.
package judge

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// Judge judges programs. It is safe for concurrent use.
type Judge struct {
	// parallelism is how many of one program's tests run at once.
	parallelism int
	cache       *cache
	selfTest    func() error
	toolchains  map[*language.Language]func() (*toolchain, error)
}

// New returns a judge that keeps its toolchain caches and builds in a folder. It does no work until it is used.
func New(dir string) *Judge {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	j := &Judge{
		parallelism: min(runtime.GOMAXPROCS(0), 4),
		cache:       &cache{folder: filepath.Join(dir, "problems"), size: cacheSize},
		selfTest:    sync.OnceValue(func() error { return sandbox.Check(context.Background()) }),
		toolchains:  map[*language.Language]func() (*toolchain, error){},
	}
	for _, l := range language.All {
		j.toolchains[l] = sync.OnceValues(func() (*toolchain, error) { return locate(l, dir) })
	}
	return j
}

// Unavailable is the error for a judge, or one language, that cannot work here.
type Unavailable struct {
	// Why says what is wrong and how an operator can mend it.
	Why solver.Text
}

func (u *Unavailable) Error() string { return u.Why.String() }

// Check reports whether the sandbox works. Any error is an [*Unavailable].
func (j *Judge) Check() error {
	switch err := j.selfTest(); {
	case err == nil:
		return nil
	case errors.Is(err, sandbox.ErrUnsupported):
		return &Unavailable{solver.Say("judge.off.system")}
	case errors.Is(err, sandbox.ErrNoBubblewrap):
		return &Unavailable{solver.Say("judge.off.bubblewrap")}
	case errors.Is(err, sandbox.ErrNoOpenat2):
		return &Unavailable{solver.Say("judge.off.openat2")}
	case errors.Is(err, sandbox.ErrNoNamespaces):
		return &Unavailable{solver.Say("judge.off.namespaces").With("error", solver.Clip(err.Error(), 200))}
	default:
		return &Unavailable{solver.Say("judge.off.self_test").With("error", solver.Clip(err.Error(), 200))}
	}
}

// Has reports whether a language is installed. Any error is an [*Unavailable].
func (j *Judge) Has(l *language.Language) error {
	_, err := j.toolchains[l]()
	return err
}

// Languages returns those that are installed.
func (j *Judge) Languages() []*language.Language {
	return slices.DeleteFunc(slices.Clone(language.All), func(l *language.Language) bool { return j.Has(l) != nil })
}

// Prepare fills a language's toolchain cache and proves that the language works, which its
// first program would otherwise wait for.
func (j *Judge) Prepare(ctx context.Context, l *language.Language) error {
	_, err := j.ready(ctx, l)
	return err
}

func (j *Judge) ready(ctx context.Context, l *language.Language) (*toolchain, error) {
	if err := j.Check(); err != nil {
		return nil, err
	}
	t, err := j.toolchains[l]()
	if err != nil {
		return nil, err
	}
	err = t.prepare(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, &Unavailable{solver.Say("judge.off.broken").With("language", l.Name).With("error", solver.Clip(err.Error(), 300))}
	}
	return t, nil
}

// Submission is a program to judge.
type Submission struct {
	Tests    Tests
	Language *language.Language
	Code     string
	// Shrinking, if set, is called when a test has failed and the search for a
	// smaller one begins.
	Shrinking func()
}

// Judge returns the verdict. An error is never the program's fault. If it is the
// problem's, it is a [*folder.Fault].
func (j *Judge) Judge(ctx context.Context, s Submission) (result Result, err error) {
	defer catchPanic(&err)
	source, err := s.Tests.open(ctx, j, s)
	if err != nil {
		return Result{}, fmt.Errorf("opening the tests: %w", err)
	}
	defer source.close()
	included, err := source.included(s.Language)
	if err != nil {
		return Result{}, fmt.Errorf("reading the included files: %w", err)
	}
	built, repaired, err := j.buildOrRepair(ctx, s.Language, folder.Source{Code: s.Code, Beside: included, Function: source.function()})
	if failed, ok := errors.AsType[*compileError](err); ok {
		return failed.result(s).withSource(s, repaired), nil
	}
	if err != nil {
		return Result{}, fmt.Errorf("building the program: %w", err)
	}
	boxes, err := built.newBoxPool(ctx, scratchSize)
	if err != nil {
		return Result{}, err
	}
	defer boxes.close()
	judging, err := j.newJudging(source, built, boxes)
	if err != nil {
		return Result{}, err
	}
	result, err = judging.run(s.Shrinking)
	if err != nil {
		return result, err
	}
	result.Caveats, err = source.caveats(result)
	return result.withSource(s, repaired), err
}

// build compiles a source, as another language if it is really in that one, or only that one is here.
func (j *Judge) build(ctx context.Context, l *language.Language, source folder.Source) (*program, error) {
	if other := language.Find(l.Else); other != nil && j.Has(l) != nil && j.Has(other) == nil {
		return j.build(ctx, other, source)
	}
	t, err := j.ready(ctx, l)
	if err != nil {
		return nil, err
	}
	built, err := t.build(ctx, source)
	if l.Else == "" || !errors.As(err, new(*compileError)) {
		return built, err
	}
	other, otherErr := j.build(ctx, language.Find(l.Else), source)
	if otherErr == nil {
		return other, nil
	}
	if ctx.Err() != nil {
		return nil, ctx.Err() // the other language might have compiled it
	}
	return nil, err
}
