package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/chat/layout"
	"moobot/internal/judge"
	"moobot/solver"
)

// findProblem returns a built-in problem, or else one from a folder, or else neither.
func (p *process) findProblem(name string) (*solver.Problem, *folder.Problem, error) {
	if builtin := p.problems.Find(name); builtin != nil || name == "" {
		return builtin, nil, nil
	}
	entry, err := p.findEntry(name)
	if entry == nil {
		return nil, nil, err
	}
	opened, err := entry.Open()
	return nil, opened, err
}

func (p *process) findEntry(name string) (entry *folder.Entry, err error) {
	found := p.library.Find(name)
	if len(found) > 1 {
		var ids []string
		for _, entry := range found[:min(len(found), 20)] {
			ids = append(ids, entry.ID)
		}
		err = p.fail(exitSetUp, solver.Say("folder.ambiguous").With("found", name).With("ids", strings.Join(ids, ", ")))
	} else if len(found) == 1 {
		entry = found[0]
	}
	return entry, err
}

// needProblem is findProblem for a name that must be a problem's.
func (p *process) needProblem(name string) (*solver.Problem, *folder.Problem, error) {
	builtin, opened, err := p.findProblem(name)
	if builtin == nil && opened == nil && err == nil {
		err = p.unknownProblem(name)
	}
	return builtin, opened, err
}

func (p *process) unknownProblem(name string) error {
	return p.fail(exitSetUp, solver.Say("error.unknown_problem").With("found", name).With("problems", p.problems.String()), solver.Say("cli.problems.list"))
}

type problemsCommand struct {
	List  listCommand  `cmd:"" default:"1" help:"List the problems. This is the default."`
	Check checkCommand `cmd:"" help:"Run each folder's own solutions, and name every fault."`
}

type listCommand struct{}

func (listCommand) Run(p *process) error {
	var lines strings.Builder
	for _, problem := range p.problems {
		fmt.Fprintf(&lines, "%s\t%s\n", problem.ID, p.Plain(problem.Title()))
	}
	for _, entry := range p.library.All() {
		fmt.Fprintf(&lines, "%s\t%s\n", entry.ID, entry.Title)
	}
	for _, fault := range p.library.Faults() {
		p.warn(p.words(fault.Text()))
	}
	_, err := io.WriteString(p.stdout, layout.Visible(lines.String()))
	return err
}

type checkCommand struct {
	IDs []string `arg:"" optional:"" name:"id" help:"The problems to check. Without any, all in MOOBOT_PROBLEMS."`
}

func (c checkCommand) entries(p *process) (entries []*folder.Entry, err error) {
	if c.IDs == nil {
		return p.library.All(), nil
	}
	for _, id := range c.IDs {
		entry, err := p.findEntry(id)
		if err != nil {
			return nil, err
		} else if entry == nil {
			return nil, p.unknownProblem(id)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func (c checkCommand) Run(p *process) error {
	entries, err := c.entries(p)
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	j, faulty := p.newJudge(), 0
	report := func(format string, args ...any) {
		_, _ = io.WriteString(p.stdout, layout.Visible(fmt.Sprintf(format, args...)))
	} // the status tells too
	for _, fault := range p.library.Faults() {
		report("FAIL %s\n", p.words(fault.Text()))
	}
	for i, entry := range entries {
		p.warn(fmt.Sprintf("[%d/%d] %s", i+1, len(entries), entry.ID))
		var faults []*folder.Fault
		problem, err := entry.Open()
		if err == nil {
			faults, err = j.Verify(ctx, problem, func(name string, verdict judge.Verdict) {
				if verdict == "" {
					p.warn("    " + name + ": " + p.words(solver.Say("cli.problems.skipped")))
				} else {
					p.warn("    " + name + ": " + string(verdict))
				}
			})
		}
		if fault, ok := errors.AsType[*folder.Fault](err); ok {
			faults = append(faults, fault)
		} else if err != nil {
			return err
		}
		for _, fault := range faults {
			report("FAIL %s: %s\n", entry.ID, p.words(fault.Text()))
		}
		if faults != nil {
			faulty++
		} else {
			report("ok   %s\n", entry.ID)
		}
	}
	total := solver.Say("cli.problems.total").Num("total", len(entries)).Num("faulty", faulty)
	if faulty > 0 || p.library.Faults() != nil {
		return p.fail(exitRefused, total)
	}
	p.warn(p.words(total))
	return nil
}
