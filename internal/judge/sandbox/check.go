//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"time"

	"golang.org/x/sys/unix"
)

// Check is the self-test. It passes if a box starts, finds its own walls in
// place, and runs a program. The error is one of the package's reasons only if that is the cause.
func Check(ctx context.Context) error {
	program, err := exec.LookPath("/usr/bin/true")
	if err != nil {
		program = "/bin/true"
	}
	box, err := Start(ctx, Spec{Files: []File{{Path: "/true", From: program}}, Disk: 1 << 20})
	if err != nil {
		return err
	}
	defer box.Close()
	result, err := box.Run(Command{Args: []string{"/true"}, Limits: Limits{Time: 5 * time.Second, Memory: 256 << 20, Output: 1 << 10}})
	if err != nil {
		return diagnose(err)
	}
	if !result.OK() {
		return fmt.Errorf("a program that does nothing failed in the sandbox: %+v", result)
	}
	return nil
}

// checkWalls runs in every box before its first command, so that a box that is
// open anywhere runs nothing.
func checkWalls(interfaces []net.Interface) error {
	var capabilities [2]unix.CapUserData
	if err := unix.Capget(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &capabilities[0]); err != nil {
		return err
	}
	_, socketErr := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	switch {
	case os.Getpid() != 1:
		return errors.New("the box shares the host's processes")
	case os.Getuid() == 0 || capabilities != [2]unix.CapUserData{}:
		return errors.New("the box has privileges")
	case socketErr == nil:
		return errors.New("the seccomp filter is not in force")
	case !errors.Is(unix.Mkdir("/wall", 0), unix.EROFS):
		return errors.New("the box's root can be written")
	}
	for _, found := range interfaces {
		if found.Flags&net.FlagUp != 0 && found.Flags&net.FlagLoopback == 0 {
			return errors.New("the box has a network")
		}
	}
	return nil
}
