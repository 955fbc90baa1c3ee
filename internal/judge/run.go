package judge

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// run is a program's run on one test, and what it comes to. It has no verdict if the
// test's input was not valid.
type run struct {
	sandbox.Result
	test
	marking
	got string
}

func (r run) failed() bool { return r.verdict != Accepted && r.verdict != "" }

// costly failures use up a limit, so more of them are not worth waiting for.
func (r run) costly() bool {
	return r.verdict == TimeLimit || r.verdict == MemoryLimit || r.verdict == OutputLimit
}

func (r run) unanswered() bool { return r.costly() || r.verdict == RuntimeError }

// trial is how a test is run.
type trial struct {
	limits solver.Limits
	watch  bool
	// probing is set for an input that shrinking has made up. A problem's programs need not survive it.
	probing bool
}

func (e *exam) try(t test, how trial) (r run, err error) {
	defer func() {
		if errors.Is(err, errInvalid) || how.probing && errors.As(err, new(*folder.Fault)) {
			r, err = run{test: t}, nil
		}
	}()
	if load := t.load; load != nil {
		t.load = nil
		if err := load(&t); err != nil {
			return r, err
		}
	}
	command := e.program.command(t.input, how.limits)
	command.Watch, command.Limits.Output = how.watch, e.outputLimit(t)
	if e.files != "" {
		command.Files, command.Collect = []sandbox.File{{Path: e.files + ".in", Data: []byte(t.input)}}, []string{e.files + ".out"}
	}
	if r.Result, err = e.boxes.run(command); err != nil {
		return r, err
	}
	// An answer in the contest's file counts, whatever else was printed.
	if r.test, r.got = t, string(r.Stdout); len(r.Files) > 0 && strings.TrimSpace(string(r.Files[0].Data)) != "" {
		r.got = string(r.Files[0].Data)
	}
	r.marking, err = e.markRun(r)
	r.got, r.Stdout, r.Files = r.got[:min(len(r.got), len(r.expected)+maxShown)], nil, nil
	// A hundred large tests would not fit in memory, and say nothing once they have passed.
	if !r.failed() && len(r.input)+len(r.expected) > maxKept {
		r.input, r.expected, r.got = "", "", ""
	}
	return r, err
}

func (e *exam) outputLimit(t test) int64 {
	if e.output > 0 {
		return e.output
	}
	return max(maxOutput, 2*int64(len(t.expected)))
}

var threadDied = regexp.MustCompile(`(?m)^Exception in thread `)

func (e *exam) markRun(r run) (m marking, err error) {
	switch r.Exceeded {
	case sandbox.MemoryLimit:
		return marking{verdict: MemoryLimit}, nil
	case sandbox.OutputLimit, sandbox.FileLimit:
		return marking{verdict: OutputLimit}, nil
	case sandbox.CPULimit, sandbox.IdleLimit:
		return marking{verdict: TimeLimit}, nil
	case sandbox.NoLimit:
	}
	if r.OK() {
		if m, err = e.paper.mark(r.test, r.got); err != nil || m.verdict == Accepted {
			return m, err
		}
	}
	// A program that works in a thread ends well even when the thread has died.
	switch refused := e.program.language.OutOfMemory; {
	case refused != nil && refused.Match(r.Stderr):
		return marking{verdict: MemoryLimit}, nil
	case !r.OK(), r.got == "" && threadDied.Match(r.Stderr):
		return marking{verdict: RuntimeError}, nil
	}
	return m, nil
}

// otherFile returns a file that the program opened, and that is not the problem's. A
// runtime opens many, but by whole paths that the source does not name.
func (e *exam) otherFile(r run) string {
	own := []string{e.files + ".in", e.files + ".out"}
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
