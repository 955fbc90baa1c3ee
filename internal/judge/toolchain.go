package judge

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"moobot/internal/judge/language"
	"moobot/internal/judge/sandbox"
	"moobot/solver"
)

// The folders of a box.
const (
	programFolder        = "/program"
	toolchainCacheFolder = "/kit"
)

// toolchain is a language as it is installed here.
type toolchain struct {
	language *language.Language
	home     string
	// library is the folder of the language's library, if it has one.
	library string
	// tools are the real paths of the language's tools, by name.
	tools map[string]string
	// shows is all that a box must see to use them.
	shows []string
	cache toolchainCache
}

// locate prefers the system's installation to a version manager's, which is often
// in a home folder that the sandbox's user cannot enter.
func locate(l *language.Language, cacheDir string) (*toolchain, error) {
	why := solver.Say("judge.off.missing").With("tool", l.Tools[0])
	for _, found := range candidates(l.Tools[0]) {
		t := &toolchain{language: l, tools: map[string]string{}}
		main := t.resolve(found)
		if !sandbox.CanShow(main) {
			why = solver.Say("judge.off.hidden").With("path", main)
			continue
		}
		missing := t.gather(main)
		if missing != "" {
			why = solver.Say("judge.off.missing").With("tool", missing)
			continue
		}
		if err := t.addLibrary(); err != nil {
			return nil, err
		}
		t.cache = newToolchainCache(t, cacheDir)
		return t, nil
	}
	return nil, &Unavailable{why.With("language", l.Name)}
}

func candidates(tool string) (paths []string) {
	for _, folder := range slices.Concat([]string{"/usr/local/bin", "/usr/bin"}, filepath.SplitList(os.Getenv("PATH")), []string{"/usr/local/go/bin"}) {
		if path, err := exec.LookPath(filepath.Join(folder, tool)); err == nil && filepath.IsAbs(path) && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// resolve sets the installation's folder, and returns the main tool's real path.
func (t *toolchain) resolve(found string) string {
	main, _ := filepath.EvalSymlinks(found) // it was just found
	t.home = filepath.Dir(filepath.Dir(main))
	if t.language.Home == nil || t.home == "/usr" {
		return main
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	ask := exec.CommandContext(ctx, found, t.language.Home...)
	ask.Dir = "/" // a project's files could make it choose another version
	out, err := ask.Output()
	if err != nil {
		return main
	}
	home := strings.TrimSpace(string(out))
	within, err := filepath.EvalSymlinks(filepath.Join(home, "bin", t.language.Tools[0]))
	if err != nil {
		return main
	}
	t.home = home
	return within
}

// gather finds the other tools and folders, and returns the name of a tool that is missing.
func (t *toolchain) gather(main string) (missing string) {
	t.tools[t.language.Tools[0]] = main
	t.shows = []string{main}
	for _, name := range t.language.Tools[1:] {
		// These are shown under their plain names, by which the main tool looks for them.
		paths := append([]string{filepath.Join(t.home, "bin", name)}, candidates(name)...)
		i := slices.IndexFunc(paths, sandbox.CanShow)
		if i < 0 {
			return name
		}
		t.tools[name] = paths[i]
		t.shows = append(t.shows, paths[i])
	}
	for _, pattern := range t.language.Shows {
		matches, _ := filepath.Glob(strings.ReplaceAll(pattern, "{home}", t.home)) // a folder with odd characters matches nothing
		t.shows = append(t.shows, slices.DeleteFunc(matches, func(path string) bool { return !sandbox.CanShow(path) })...)
	}
	return ""
}

// addLibrary finds the language's library, if it has one. Any error is an [*Unavailable].
func (t *toolchain) addLibrary() error {
	library := t.language.Library
	if library.Launcher == "" {
		return nil
	}
	why := solver.Say("judge.off.missing").With("tool", library.Launcher)
	for _, found := range candidates(library.Launcher) {
		launcher, _ := filepath.EvalSymlinks(found) // it was just found
		for _, mark := range library.Marks {
			path, err := filepath.EvalSymlinks(filepath.Join(launcher, "../..", mark))
			switch {
			case err != nil:
			case sandbox.CanShow(path):
				t.library = filepath.Dir(path)
				t.shows = append(t.shows, t.library)
				return nil
			default:
				why = solver.Say("judge.off.hidden").With("path", path)
			}
		}
	}
	return &Unavailable{why.With("language", t.language.Name)}
}

// values are what a command's placeholders stand for.
type values struct {
	file, main string
	memory     int64
}

func (t *toolchain) expand(text string, v values) string {
	return strings.NewReplacer("{file}", v.file, "{main}", v.main, "{memory}", strconv.FormatInt(v.memory>>20, 10),
		"{stack}", strconv.FormatInt(v.memory>>24, 10), "{program}", programFolder, "{kit}", toolchainCacheFolder, "{home}", t.home,
		"{library}", t.library).Replace(text)
}

// command splits before it fills in values, so that a name from a source stays one argument.
func (t *toolchain) command(line string, v values) []string {
	args := strings.Fields(line)
	for i, arg := range args {
		args[i] = t.expand(arg, v)
	}
	if tool, ok := t.tools[args[0]]; ok {
		args[0] = tool
	}
	return args
}

func (t *toolchain) env(scratch string) (env []string) {
	for _, setting := range t.language.Env {
		env = append(env, strings.ReplaceAll(t.expand(setting, values{}), "{scratch}", scratch))
	}
	return env
}
