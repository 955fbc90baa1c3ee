// Package testkit holds what the tests of several packages need.
package testkit

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Reference returns a path in the folder of outside reference data (contest
// tests and the platforms' schemas), and whether that folder is available.
func Reference(parts ...string) (path string, ok bool) {
	root := os.Getenv("MOOBOT_TEST_REFERENCE")
	return filepath.Join(append([]string{root}, parts...)...), root != ""
}

// needReference is Reference for a test that is skipped without the folder.
func needReference(t testing.TB, parts ...string) string {
	t.Helper()
	path, ok := Reference(parts...)
	if !ok {
		t.Skip("MOOBOT_TEST_REFERENCE is not set")
	}
	return path
}

// Must ends the test at any error.
func Must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// ReadFile returns a file's content.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Glob returns the paths that match a pattern, and fails if there are none.
func Glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s (error: %v)", pattern, err)
	}
	return paths
}

// Root returns the project's top folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
	}
	t.Fatalf("no go.mod above the working folder (error: %v)", err)
	return ""
}

// Official calls check with each of a problem's contest tests.
func Official(t *testing.T, problem string, check func(input string) string) {
	t.Helper()
	for _, path := range Glob(t, needReference(t, "official", problem, "*.in")) {
		want := ReadFile(t, strings.TrimSuffix(path, ".in")+".out")
		if got := check(ReadFile(t, path)); got != strings.TrimSuffix(want, "\n")+"\n" {
			t.Errorf("%s: got %q, want %q", filepath.Base(path), got, want)
		}
	}
}

// Property checks a property with a fixed seed, unless -rapid.seed gives one.
func Property(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("1384"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Need skips a test if a program that it needs does not work here. In CI, which
// installs them all, that is a failure.
func Need(t testing.TB, what string, err error) {
	t.Helper()
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s does not work: %v", what, err)
	} else if err != nil {
		t.Skipf("%s does not work here: %v", what, err)
	}
}

// Slow skips a test under -short. It is for those that mostly wait for other programs,
// which the race detector slows down and cannot see into.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is slow")
	}
}

// JudgeCache returns a folder for the toolchain caches that outlasts the test, since
// some take many seconds to fill.
func JudgeCache(t testing.TB) string {
	t.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		return t.TempDir()
	}
	return filepath.Join(cache, "moobot-test", "cache")
}
