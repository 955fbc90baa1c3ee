package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"moobot/internal/catalog"
	"moobot/internal/catalog/folder"
	"moobot/internal/chat/layout"
	"moobot/internal/judge"
	"moobot/solver"
)

// findProblem returns the problem that a name means, or nil.
func (p *process) findProblem(name string) (problem *catalog.Problem, err error) {
	if found := p.problems.Lookup(name); name != "" && found != nil {
		return p.onlyProblem(name, found)
	}
	return problem, nil
}

// needProblem is findProblem for a name that must be a problem's.
func (p *process) needProblem(name string) (*catalog.Problem, error) {
	return p.onlyProblem(name, p.problems.Lookup(name))
}

func (p *process) onlyProblem(name string, found []*catalog.Problem) (*catalog.Problem, error) {
	switch len(found) {
	case 0:
		unknown := solver.Say("error.unknown_problem").With("found", name).With("problems", p.problems.ShippedIDs())
		return nil, p.fail(exitSetUp, unknown, solver.Say("cli.problems.list"))
	case 1:
		if err := p.problems.Require(found[0], catalog.Judging); err != nil { // it is on another site
			return nil, err
		}
		return found[0], nil
	}
	return nil, catalog.Ambiguous(name, found)
}

type problemsCommand struct {
	List  listCommand  `cmd:"" default:"1" help:"List the problems. This is the default."`
	Check checkCommand `cmd:"" help:"Run each folder's own solutions, and name every fault."`
}

type listCommand struct{}

func (listCommand) Run(p *process) error {
	var lines strings.Builder
	for _, problem := range p.problems.All() {
		fmt.Fprintf(&lines, "%s\t%s\n", problem.Ref.ID, p.Plain(problem.Title))
	}
	for _, fault := range p.problems.Faults() {
		p.warn(p.words(fault.Text()))
	}
	_, err := io.WriteString(p.stdout, layout.Visible(lines.String()))
	return err
}

type checkCommand struct {
	IDs   []string `arg:"" optional:"" name:"id" help:"The problems to check. Without any, all in MOOBOT_PROBLEMS. A folder's path works too, and so does course."`
	Quick bool     `help:"Run a typed problem's solutions only on its small tests."`
}

func checkable(problems []*catalog.Problem) []*catalog.Problem {
	return slices.DeleteFunc(problems, func(problem *catalog.Problem) bool { return problem.Tests.Verify == nil })
}

func (c checkCommand) chosen(p *process) (problems []*catalog.Problem, err error) {
	if c.IDs == nil {
		return p.problems.InFolders(), nil
	}
	for _, id := range c.IDs {
		if collection := p.problems.Collection(id); collection != nil {
			problems = append(problems, collection...)
			continue
		}
		found := checkable(p.problems.Matches(id))
		if len(found) == 0 {
			if inFolder := problemsAt(id); inFolder != nil {
				problems = append(problems, inFolder...)
				continue
			}
		}
		problem, err := p.onlyProblem(id, found)
		if err != nil {
			return nil, err
		}
		problems = append(problems, problem)
	}
	return problems, nil
}

// problemsAt returns those in a folder or a zip that MOOBOT_PROBLEMS need not name.
func problemsAt(path string) []*catalog.Problem {
	if _, err := os.Stat(path); err != nil {
		return nil
	}
	return catalog.New(nil, catalog.NewLibrary([]string{path}), nil).View(catalog.Scope{}).InFolders()
}

func (c checkCommand) Run(p *process) error {
	problems, err := c.chosen(p)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	report := func(line string) {
		_, _ = io.WriteString(p.stdout, layout.Visible(line+"\n")) // the status tells too
	}
	for _, fault := range p.problems.Faults() {
		report("FAIL " + p.words(fault.Text()))
	}
	j := p.newJudge()
	faulty := 0
	for i, problem := range problems {
		problems[i] = nil // a problem keeps what it has read, and there may be thousands
		p.warn(fmt.Sprintf("[%d/%d] %s", i+1, len(problems), problem.Ref.ID))
		found, err := p.verify(ctx, j, problem, c.Quick)
		if err != nil {
			return err
		}
		if found.TimeLimits != nil {
			p.warn("    " + p.words(solver.Say("folder.time_limits").Nest("limits", found.TimeLimits.Text())))
		}
		for _, warning := range found.Warnings {
			report("warn " + problem.Ref.ID + ": " + p.words(warning.Text()))
		}
		for _, fault := range found.Faults {
			report("FAIL " + problem.Ref.ID + ": " + p.words(fault.Text()))
		}
		if len(found.Faults) > 0 {
			faulty++
		} else {
			report("ok   " + problem.Ref.ID)
		}
	}
	total := solver.Say("cli.problems.total").Num("total", len(problems)).Num("faulty", faulty)
	if faulty > 0 || p.problems.Faults() != nil {
		return p.fail(exitRefused, total)
	}
	p.warn(p.words(total))
	return nil
}

// verify counts files that cannot be read among a problem's faults.
func (p *process) verify(ctx context.Context, j *judge.Judge, problem *catalog.Problem, quick bool) (judge.Report, error) {
	found, err := problem.Tests.Verify(ctx, j, judge.VerifyOptions{Quick: quick, Step: func(step judge.Step) {
		result := cmp.Or(string(step.Verdict), p.words(solver.Say("cli.problems.skipped")))
		if !step.Note.IsZero() {
			result += " (" + p.words(step.Note) + ")"
		}
		p.warn("    " + step.Name + ": " + result)
	}})
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		found.Faults = append(found.Faults, fault)
		return found, nil
	}
	return found, err
}
