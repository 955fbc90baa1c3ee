package judge

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moobot/internal/catalog/folder"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// utilities are what a script finds on its PATH, beside the languages' tools.
var utilities = strings.Fields(`sh bash env make ar ranlib strip awk basename cat chmod cmp cp cut diff dirname echo expr false
	find grep head ln ls mkdir mktemp mv printf pwd readlink realpath rm sed sort tail test touch tr true uname wc xargs`)

// toolAliases are other names by which scripts call the languages' tools.
var toolAliases = map[string][]string{"gcc": {"cc"}, "g++": {"c++"}, "python3": {"python", "pypy3"}, "node": {"nodejs"}}

// The exit statuses of a shell that cannot start a command.
const notExecutable, notFound = 126, 127

// script is a problem's program that a script starts. It may start processes, as a build does,
// and such a box keeps its files from one run to the next. So each run has a box of its own.
type script struct {
	spec  sandbox.Spec
	entry string
	files []sandbox.File
}

// scriptSpec describes a box with a shell and every language that is installed.
func (j *Judge) scriptSpec() sandbox.Spec {
	spec := sandbox.Spec{Builds: true, Disk: problemProgramScratch}
	for _, dir := range []string{"/usr/bin", "/bin"} {
		// Where /bin is a link, the box has that link too.
		if info, err := os.Lstat(dir); err != nil || !info.IsDir() {
			continue
		}
		for _, name := range utilities {
			if path := filepath.Join(dir, name); sandbox.CanShow(path) {
				spec.Shows = append(spec.Shows, path)
			}
		}
	}
	tools := map[string]string{}
	for _, l := range j.Languages() {
		t, _ := j.toolchains[l]() // it is installed
		spec.Shows = append(spec.Shows, t.shows...)
		spec.Env = append(spec.Env, t.env(sandbox.Scratch)...)
		for name, path := range t.tools {
			for _, alias := range append([]string{name}, toolAliases[name]...) {
				tools["/usr/bin/"+alias] = path
			}
		}
	}
	slices.Sort(spec.Shows)
	spec.Shows = slices.Compact(spec.Shows)
	// A tool finds its own files by its real path, so its plain name only leads there.
	for _, name := range slices.Sorted(maps.Keys(tools)) {
		if !slices.Contains(spec.Shows, name) {
			quoted := "'" + strings.ReplaceAll(tools[name], "'", `'\''`) + "'"
			spec.Files = append(spec.Files, textFile(name, "#!/bin/sh\nexec "+quoted+` "$@"`+"\n"))
		}
	}
	return spec
}

func (pp *problemPrograms) scripted(p folder.Program) (*script, error) {
	return pp.scripts.get(p.Name, func() (*script, error) {
		source, err := pp.problem.Source(p)
		if err != nil {
			return nil, err
		}
		s := &script{spec: pp.judge.scriptSpec(), entry: p.Script}
		identity := slices.Clone(s.spec.Shows)
		for _, name := range slices.Sorted(maps.Keys(source.Beside)) {
			s.files = append(s.files, textFile(name, source.Beside[name]))
			identity = append(identity, name, source.Beside[name])
		}
		if _, builds := source.Beside[folder.BuildScript]; builds {
			s.files, err = cached(pp.cache, "script-"+hashOf(identity...), func() ([]sandbox.File, error) { return s.build(pp.ctx, p) })
		}
		return s, err
	})
}

// build returns the files as the build script leaves them.
func (s *script) build(ctx context.Context, p folder.Program) ([]sandbox.File, error) {
	// Links are not brought back, and the entry is often one.
	const steps = `./"$0" && if [ -L "$1" ]; then cp "$1" "$1.copy" && mv "$1.copy" "$1"; fi`
	result, err := s.inNewBox(ctx, sandbox.Command{
		Args: []string{"/bin/sh", "-c", steps, folder.BuildScript, s.entry}, Collect: []string{"*"}, Limits: buildLimits,
	})
	name := p.Name + "/" + folder.BuildScript
	switch {
	case err != nil:
		return nil, fmt.Errorf("running %s: %w", name, err)
	case result.Signal == "SIGKILL" && result.Exceeded == sandbox.NoLimit:
		return nil, errors.New("the build was killed from outside")
	case !result.OK():
		result.Stderr = []byte(firstLine(errorLine, string(result.Stderr)))
		return nil, exitFault(folder.Program{Name: name}, result)
	case !slices.ContainsFunc(result.Files, func(file sandbox.File) bool { return file.Path == s.entry }):
		return nil, &folder.Fault{File: name, Why: solver.Say("folder.no_run")}
	}
	return result.Files, nil
}

// command goes through the shell, which also runs a script that names no interpreter.
func (s *script) command(input string, limits solver.Limits) sandbox.Command {
	return sandbox.Command{
		Args:   []string{"/bin/sh", "-c", `exec ./"$0" "$@"`, s.entry},
		Stdin:  []byte(input),
		Limits: sandbox.Limits{Time: limits.Time, Memory: limits.Memory, Reserves: true},
	}
}

// inNewBox runs a command among the program's files.
func (s *script) inNewBox(ctx context.Context, command sandbox.Command) (sandbox.Result, error) {
	box, err := sandbox.Start(ctx, s.spec)
	if err != nil {
		return sandbox.Result{}, fmt.Errorf("starting a sandbox: %w", err)
	}
	defer box.Close()
	command.Files = slices.Concat(s.files, command.Files)
	return box.Run(command)
}
