//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/sys/unix"

	"moobot/internal/testkit"
)

// checkUnder runs the self-test as a host with one restriction would.
func checkUnder(t *testing.T, rule seccomp.SyscallGroup) error {
	testkit.Need(t, "the sandbox", Check(t.Context()))
	restriction, err := assemble(seccomp.ActionAllow, rule)
	testkit.Must(t, err)
	result := make(chan error)
	go func() {
		runtime.LockOSThread() // and never unlocked, so that the filter ends with the thread
		err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
		if err == nil {
			_, err = restriction.load(0)
		}
		if err == nil {
			err = Check(t.Context())
		}
		result <- err
	}()
	return <-result
}

// This is what systemd's RestrictSUIDSGID does.
func TestAHostWithoutOpenat2IsToldSo(t *testing.T) {
	err := checkUnder(t, always(absent, "openat2"))
	if err == nil {
		t.Skip("this build of bubblewrap does without openat2")
	}
	if !errors.Is(err, ErrNoOpenat2) || errors.Is(err, ErrNoNamespaces) {
		t.Errorf("got %v", err)
	}
}

func TestAHostThatForbidsNamespacesOrMountsIsToldSo(t *testing.T) {
	for _, rule := range []seccomp.SyscallGroup{
		when(refuse, "clone", argument(0, seccomp.BitsSet, unix.CLONE_NEWUSER)),
		always(refuse, "mount"),
	} {
		if err := checkUnder(t, rule); !errors.Is(err, ErrNoNamespaces) || errors.Is(err, ErrNoOpenat2) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnotherFailureIsBlamedOnNeither(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(t, os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o755))
	t.Setenv("PATH", folder)
	for _, said := range []string{"Unknown option --size", "Function not implemented"} {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, "bwrap"), []byte("#!/bin/sh\necho 'bwrap: "+said+"' >&2\n"), 0o755))
		if err := Check(t.Context()); err == nil || err.Error() != "the sandbox ended: bwrap: "+said {
			t.Errorf("got %v", err)
		}
	}
}
