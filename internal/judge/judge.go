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

	"moobot/internal/language"
	"moobot/internal/sandbox"
	"moobot/solver"
)

// Judge judges programs. It is safe for concurrent use.
type Judge struct {
	// lanes is how many of one program's tests run at once.
	lanes      int
	selfTest   func() error
	toolchains map[*language.Language]func() (*toolchain, error)
}

// New returns a judge that keeps its kits in a folder. It does no work until it is used.
func New(cache string) *Judge {
	if absolute, err := filepath.Abs(cache); err == nil {
		cache = absolute
	}
	j := &Judge{
		lanes:      min(runtime.GOMAXPROCS(0), 4),
		selfTest:   sync.OnceValue(func() error { return sandbox.Check(context.Background()) }),
		toolchains: map[*language.Language]func() (*toolchain, error){},
	}
	for _, l := range language.All {
		j.toolchains[l] = sync.OnceValues(func() (*toolchain, error) { return locate(l, cache) })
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
	default:
		return &Unavailable{solver.Say("judge.off.namespaces").With("error", solver.Clip(err.Error(), 200))}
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

// Prepare makes a language's kit and proves that the language works, which its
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
	if err := t.prepare(ctx); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, &Unavailable{solver.Say("judge.off.broken").With("language", l.Name).With("error", solver.Clip(err.Error(), 300))}
	}
	return t, nil
}

// Submission is a program to judge.
type Submission struct {
	Problem  *solver.Problem
	Language *language.Language
	Code     string
	// Shrinking, if set, is called when a test has failed and the search for a
	// smaller one begins.
	Shrinking func()
}

// Judge returns the verdict. An error is never the program's fault.
func (j *Judge) Judge(ctx context.Context, s Submission) (Result, error) {
	p, err := j.build(ctx, s.Language, s.Code)
	if failed, ok := errors.AsType[*compileError](err); ok {
		return failed.result(s), nil
	} else if err != nil {
		return Result{}, err
	}
	e := &exam{problem: s.Problem, program: p, limits: p.language.Allowance.Apply(s.Problem.Limits)}
	if e.lanes, err = p.start(ctx, j.lanes); err != nil {
		return Result{}, err
	}
	defer e.lanes.close()
	result, err := e.sit(s.Shrinking)
	if err != nil {
		return Result{}, fmt.Errorf("judging %s in %s: %w", s.Problem.ID, p.language.Name, err)
	}
	return result, nil
}

// build compiles a source, as another language if it is really in that one.
func (j *Judge) build(ctx context.Context, l *language.Language, code string) (*program, error) {
	t, err := j.ready(ctx, l)
	if err != nil {
		return nil, err
	}
	p, err := t.build(ctx, code)
	if _, failed := errors.AsType[*compileError](err); failed && l.Else != "" {
		if other, otherErr := j.build(ctx, language.Find(l.Else), code); otherErr == nil {
			return other, nil
		}
	}
	return p, err
}
