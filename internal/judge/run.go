package judge

import (
	"path"
	"slices"
	"strings"

	"moobot/internal/sandbox"
	"moobot/internal/verdict"
	"moobot/solver"
)

// run is a program's run on one input, and what it comes to.
type run struct {
	sandbox.Result
	input, expected, got string
	verdict              Verdict
}

func (r run) failed() bool { return r.verdict != Accepted }

// costly failures use up a limit, so more of them are not worth waiting for.
func (r run) costly() bool {
	return r.verdict == TimeLimit || r.verdict == MemoryLimit || r.verdict == OutputLimit
}

func (r run) unanswered() bool { return r.costly() || r.verdict == RuntimeError }

// trial is how an input is run.
type trial struct {
	limits solver.Limits
	watch  bool
}

func (e *exam) try(box *sandbox.Box, input string, t trial) (run, error) {
	answer, err := e.problem.Solve(input)
	if err != nil {
		return run{}, err
	}
	command := e.program.command(input, t.limits)
	command.Watch = t.watch
	if stem := e.problem.Files; stem != "" {
		command.Files, command.Collect = []sandbox.File{{Path: stem + ".in", Data: []byte(input)}}, []string{stem + ".out"}
	}
	r := run{input: input, expected: answer.Output()}
	if r.Result, err = box.Run(command); err != nil {
		return run{}, err
	}
	// An answer in the contest's file counts, whatever else was printed.
	if r.got = string(r.Stdout); len(r.Files) > 0 && strings.TrimSpace(string(r.Files[0].Data)) != "" {
		r.got = string(r.Files[0].Data)
	}
	r.verdict = e.verdictOn(r)
	r.got, r.Stdout, r.Files = r.got[:min(len(r.got), len(r.expected)+maxShown)], nil, nil
	return r, nil
}

func (e *exam) verdictOn(r run) Verdict {
	switch r.Exceeded {
	case sandbox.MemoryLimit:
		return MemoryLimit
	case sandbox.OutputLimit, sandbox.FileLimit:
		return OutputLimit
	case sandbox.CPULimit, sandbox.IdleLimit:
		return TimeLimit
	case sandbox.NoLimit:
	}
	refused := e.program.language.OutOfMemory
	switch difference := verdict.Compare(r.expected, r.got); {
	case r.OK() && difference.Kind == verdict.Same:
		return Accepted
	// A program that works in a thread ends well even when the thread has died.
	case refused != nil && refused.Match(r.Stderr):
		return MemoryLimit
	case !r.OK(), r.got == "" && threadDied.Match(r.Stderr):
		return RuntimeError
	case difference.SameWords():
		return PresentationError
	}
	return WrongAnswer
}

// otherFile returns a file that the program opened, and that is not the problem's. A
// runtime opens many, but by whole paths that the source does not name.
func (e *exam) otherFile(r run) string {
	own := []string{e.problem.Files + ".in", e.problem.Files + ".out"}
	for _, opened := range r.Opened {
		name := opened[strings.LastIndexAny(opened, `/\`)+1:]
		quoted := slices.ContainsFunc([]string{`"`, `'`, "`"}, func(quote string) bool { return strings.Contains(e.program.code, name+quote) })
		if name != "" && (quoted || !path.IsAbs(opened)) && !slices.Contains(own, strings.TrimPrefix(path.Clean(opened), sandbox.Scratch+"/")) && !e.isSystems(opened) {
			return strings.TrimPrefix(opened, programFolder+"/")
		}
	}
	return ""
}

func (e *exam) isSystems(opened string) bool {
	folders := slices.Concat(e.program.shows, []string{"/dev/", "dev/", "./dev/", "/proc/", "/sys/", "/lib", "/usr/lib"})
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(opened, folder) }) ||
		slices.ContainsFunc(e.program.files, func(file sandbox.File) bool { return strings.HasPrefix(file.Path, opened) || opened == e.program.file })
}
