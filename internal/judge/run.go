package judge

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// testRun is a program's run on one test, and what it comes to. It has no verdict if the
// test's input was not valid.
type testRun struct {
	sandbox.Result
	test
	grade
	got    string
	timing Timing
	// confirmed is set if it was so much too slow that a second run would tell nothing.
	confirmed bool
}

func (r testRun) failed() bool { return r.verdict != Accepted && r.verdict != "" }

// overLimit reports a failure that uses up a limit. More of those are not worth waiting for.
func (r testRun) overLimit() bool {
	return r.verdict == TimeLimit || r.verdict == MemoryLimit || r.verdict == OutputLimit
}

func (r testRun) unanswered() bool { return r.overLimit() || r.verdict == RuntimeError }

// runOptions is how a test is run.
type runOptions struct {
	limits solver.Limits
	// watch records the files that the program opens.
	watch bool
	// probing is set for an input that shrinking has made up. A problem's programs need not survive it.
	probing bool
	// untilFailure ends a series of tests at the first that fails.
	untilFailure bool
}

func (j *judging) runTest(t test, options runOptions) (testRun, error) {
	var r testRun
	err := t.ensureLoaded()
	if err == nil {
		r, err = j.runLoaded(t, options)
	}
	if errors.Is(err, errInvalid) || options.probing && errors.As(err, new(*folder.Fault)) {
		return testRun{test: t}, nil
	}
	return r, err
}

// command runs the program on a test in a fresh process.
func (j *judging) command(t test, limits solver.Limits) sandbox.Command {
	command := j.program.command(t.input, limits)
	command.Limits.Output = j.outputLimit(t)
	if j.files != "" {
		command.Files = []sandbox.File{{Path: j.files + ".in", Data: []byte(t.input)}}
		command.Collect = []string{j.files + ".out"}
	}
	return command
}

// passedShared returns a test's shared run, if it has one that is right. Only a fresh process
// can reject, so a checker's fault too is left for that one's output to bring up.
func (j *judging) passedShared(t test) (r testRun, passed bool) {
	if t.shared == nil || !t.shared.OK || int64(len(t.shared.Output)) > j.outputLimit(t) {
		return testRun{}, false
	}
	graded, err := j.source.grade(t, t.shared.Output)
	r = testRun{Result: sandbox.Result{Time: t.shared.Time}, test: t, grade: graded, got: t.shared.Output}
	return r, err == nil && graded.verdict == Accepted
}

func (j *judging) runLoaded(t test, options runOptions) (testRun, error) {
	if r, passed := j.passedShared(t); passed {
		return r, nil
	}
	t.shared = nil
	command := j.command(t, options.limits)
	command.Watch = options.watch
	ran, err := j.boxes.run(command)
	if err != nil {
		return testRun{}, fmt.Errorf("running the program: %w", err)
	}
	r := testRun{Result: ran, test: t, got: outputOf(ran), timing: newTiming(t.input, ran.Time)}
	r.grade, err = j.gradeRun(r)
	if err != nil {
		return testRun{}, fmt.Errorf("grading an output: %w", err)
	}
	r.trim()
	return r, nil
}

// outputOf prefers an answer in the contest's file, whatever else was printed.
func outputOf(ran sandbox.Result) string {
	if len(ran.Files) > 0 && strings.TrimSpace(string(ran.Files[0].Data)) != "" {
		return string(ran.Files[0].Data)
	}
	return string(ran.Stdout)
}

// trim drops what will never be shown.
func (r *testRun) trim() {
	r.got = r.got[:min(len(r.got), len(r.expected)+maxShown)]
	r.Stdout = nil
	r.Files = nil
	// A hundred large tests would not fit in memory, and say nothing once they have passed.
	if !r.failed() && len(r.input)+len(r.expected) > maxKept {
		r.input, r.expected, r.got = "", "", ""
	}
}

func (j *judging) outputLimit(t test) int64 {
	if j.output > 0 {
		return j.output
	}
	return max(maxOutput, 2*int64(len(t.expected)))
}

var threadDied = regexp.MustCompile(`(?m)^Exception in thread `)

func (j *judging) gradeRun(r testRun) (grade, error) {
	switch r.Exceeded {
	case sandbox.MemoryLimit:
		return grade{verdict: MemoryLimit}, nil
	case sandbox.OutputLimit, sandbox.FileLimit:
		return grade{verdict: OutputLimit}, nil
	case sandbox.CPULimit, sandbox.IdleLimit:
		return grade{verdict: TimeLimit}, nil
	case sandbox.NoLimit:
	}
	var graded grade
	if r.OK() {
		var err error
		graded, err = j.source.grade(r.test, r.got)
		if err != nil || graded.verdict == Accepted {
			return graded, err
		}
	}
	// A program that works in a thread ends well even when the thread has died.
	switch refused := j.program.language.OutOfMemory; {
	case refused != nil && refused.Match(r.Stderr):
		return grade{verdict: MemoryLimit}, nil
	case !r.OK(), r.got == "" && threadDied.Match(r.Stderr):
		return grade{verdict: RuntimeError}, nil
	}
	return graded, nil
}

// otherFile returns a file that the program opened, and that is not the problem's. A
// runtime opens many, but by whole paths that the source does not name.
func (j *judging) otherFile(r testRun) string {
	own := []string{j.files + ".in", j.files + ".out"}
	for _, opened := range r.Opened {
		name := opened[strings.LastIndexAny(opened, `/\`)+1:]
		quoted := slices.ContainsFunc([]string{`"`, `'`, "`"}, func(quote string) bool { return strings.Contains(j.program.code, name+quote) })
		byProgram := name != "" && (quoted || !path.IsAbs(opened))
		isOwn := slices.Contains(own, strings.TrimPrefix(path.Clean(opened), sandbox.Scratch+"/"))
		if byProgram && !isOwn && !j.isSystemFile(opened) {
			return strings.TrimPrefix(opened, programFolder+"/")
		}
	}
	return ""
}

func (j *judging) isSystemFile(opened string) bool {
	folders := slices.Concat(j.program.shows, []string{"/dev/", "dev/", "./dev/", "/proc/", "/sys/", "/lib", "/usr/lib"})
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(opened, folder) }) ||
		slices.ContainsFunc(j.program.files, func(file sandbox.File) bool { return strings.HasPrefix(file.Path, opened) || opened == j.program.file })
}
