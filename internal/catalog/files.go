package catalog

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"moobot/internal/catalog/folder"
	"moobot/internal/catalog/ref"
	"moobot/internal/judge"
	"moobot/internal/locale/authored"
	"moobot/solver"
)

// files are a problem in a folder or a zip. They are read when an ability first
// needs them, and serve one call or job.
type files struct {
	id, name string
	read     func(context.Context) (*folder.Problem, error)
	// given returns the statement that an organiser has given it, which may have no name.
	given  func(context.Context) (folder.Statement, error)
	opened *folder.Problem
	// judge may be nil.
	judge *judge.Judge
}

// listed is problem for one that an index has, with its tags and its title in each language.
func (f *files) listed(identity ref.Problem, entry *folder.Entry) *Problem {
	problem := f.problem(identity, entry.Title)
	problem.Tags = entry.Tags
	if entry.Titles != nil {
		names := authored.Text{}
		for lang, title := range entry.Titles {
			names[lang] = folder.Name(entry.ID, title)
		}
		problem.Title = entry.Titles.Say()
		problem.Name = names.Say()
	}
	return problem
}

// problem gives a problem the abilities that its files may have. Each one's Ready says whether they do.
func (f *files) problem(identity ref.Problem, title string) *Problem {
	return &Problem{
		Ref:         identity,
		Title:       solver.Literal(title),
		Name:        solver.Literal(f.name),
		storedTitle: f.name,
		typedTitle:  title,

		Statement: f.statement,
		lesson:    f.lesson,
		Solver:    &Solver{Ready: f.canSolve, Solve: f.solve, Check: f.check},
		Generator: &Generator{NeedsSandbox: true, Ready: f.canGenerate, Seed: solver.Generator{}.Seed, Generate: f.generate},
		Tests:     &Tests{Ready: f.canJudge, Open: f.tests, Verify: f.verify},
	}
}

func (f *files) open(ctx context.Context) (*folder.Problem, error) {
	if f.opened != nil {
		return f.opened, nil
	}
	opened, err := f.read(ctx)
	if err != nil {
		return nil, fmt.Errorf("reading the problem %s: %w", f.id, err)
	}
	f.opened = opened
	return opened, nil
}

func (f *files) faultText(fault *folder.Fault) solver.Text {
	return solver.Say("folder.cannot").With("problem", f.name).Nest("why", fault.Text())
}

// explain words a fault of the files for a member, and passes any other error on.
func (f *files) explain(err error) error {
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		return &Error{Text: f.faultText(fault)}
	}
	return err
}

func (f *files) canJudge(ctx context.Context) error {
	problem, err := f.open(ctx)
	if err != nil {
		return f.explain(err)
	}
	if problem.Unsupported != nil {
		return &Error{Text: f.faultText(problem.Unsupported), Unsupported: true}
	}
	return nil
}

func (f *files) canSolve(ctx context.Context) error {
	if err := f.canJudge(ctx); err != nil {
		return err
	}
	if f.opened.References == nil {
		return &Error{Text: solver.Say("folder.cannot_solve").With("problem", f.name)}
	}
	return nil
}

func (f *files) canGenerate(ctx context.Context) error {
	if err := f.canJudge(ctx); err != nil {
		return err
	}
	if f.opened.Generators == nil && f.opened.Typed == nil {
		return &Error{Text: solver.Say("folder.cannot_generate").With("problem", f.name)}
	}
	return nil
}

func (f *files) solve(ctx context.Context, j *judge.Judge, input string) (string, error) {
	problem, err := f.open(ctx)
	if err != nil {
		return "", err
	}
	return j.Solve(ctx, problem, input)
}

func (f *files) check(ctx context.Context, j *judge.Judge, input, answer string) (judge.Result, error) {
	problem, err := f.open(ctx)
	if err != nil {
		return judge.Result{}, err
	}
	return j.CheckAnswer(ctx, problem, input, answer)
}

func (f *files) generate(ctx context.Context, j *judge.Judge, size solver.Size, seed uint64) (string, error) {
	problem, err := f.open(ctx)
	if err != nil {
		return "", err
	}
	return j.Generate(ctx, problem, size, seed)
}

func (f *files) tests(ctx context.Context) (judge.Tests, error) {
	problem, err := f.open(ctx)
	if err != nil {
		return nil, err
	}
	return judge.FolderTests(problem), nil
}

func (f *files) verify(ctx context.Context, j *judge.Judge, options judge.VerifyOptions) (judge.Report, error) {
	problem, err := f.open(ctx)
	if err != nil {
		return judge.Report{}, err
	}
	return j.Verify(ctx, problem, options)
}

func (f *files) limitsOf(problem *folder.Problem) solver.Text {
	megabytes := int(problem.Limits.Memory >> 20)
	if known := f.judge.KnownTimeLimits(problem); known != nil {
		return solver.Say("folder.limits_known").Nest("limits", known.Text()).Num("megabytes", megabytes)
	}
	if problem.TimeFactor > 0 {
		return solver.Say("folder.limits_measured").Num("megabytes", megabytes)
	}
	seconds := strconv.FormatFloat(problem.Limits.Time.Seconds(), 'f', -1, 64)
	return solver.Say("folder.limits").With("seconds", seconds).Num("megabytes", megabytes)
}
