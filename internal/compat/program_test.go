package compat

import (
	"bytes"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"moobot/internal/testkit"
)

func TestTheProgramKeepsItsInterface(t *testing.T) {
	testkit.Slow(t)
	p := build(t)
	t.Run("commands", func(t *testing.T) { wantKept(t, "commands.txt", p.commands(t)) })
	t.Run("choices and defaults", p.testChoicesAndDefaults)
	t.Run("judge", func(t *testing.T) { wantKept(t, "judge-json.txt", p.judgeFields(t)) })
	t.Run("export", func(t *testing.T) { wantKept(t, "csv.txt", p.exportColumns(t)) })
	t.Run("routes", func(t *testing.T) { wantKept(t, "routes.txt", p.routes(t)) })
}

// program is the path of a built moobot.
type program string

func build(t *testing.T) program {
	root := testkit.Root(t)
	// Go caches a test's result by the folders that it lists, and cannot see what the build reads.
	testkit.Must(t, filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return filepath.SkipDir
		}
		return err
	}))
	// Windows needs the ending, and it does no harm elsewhere.
	path := filepath.Join(t.TempDir(), "moobot.exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", path, root).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return program(path)
}

// command has an empty data folder, and none of this process's settings.
func (p program) command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), string(p), args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"MOOBOT_DATA=" + cmd.Dir, "PATH=/usr/bin:/bin"}
	return cmd
}

// output returns what a command prints, which must exit with some status.
func output(t *testing.T, cmd *exec.Cmd, status int) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("moobot %s: got %v, want status %d\n%s%s", strings.Join(cmd.Args[1:], " "), err, status, stdout, &stderr)
	}
	return string(stdout)
}
