//go:build linux && (amd64 || arm64)

package sandbox

import (
	"os"
	"slices"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/sys/unix"
)

// libcFork are the flags with which the C library forks. The supervisor's own are others.
const libcFork = unix.CLONE_CHILD_SETTID | unix.CLONE_CHILD_CLEARTID | uint64(unix.SIGCHLD)

// launchForking starts a command that may fork when the supervisor agrees. Where the kernel
// cannot ask, the command runs as any other, and its forks fail.
func (s *supervisor) launchForking(c Command, streams [3]*os.File) (int, *listener, error) {
	isFork := argument(0, seccomp.Equal, libcFork)
	reported, err := assemble(seccomp.ActionAllow, when(seccomp.ActionUserNotify, "clone", isFork))
	if err != nil {
		return 0, nil, err
	}
	// A refusal by any filter outweighs a report, so the command's own must let the call by.
	exception, err := assemble(refuse, when(seccomp.ActionAllow, "clone", isFork))
	if err != nil {
		return 0, nil, err
	}
	lenient := *s
	lenient.filter = slices.Concat(exception[:len(exception)-1], s.filter)
	spawn := func(reports bool) (int, error) {
		if reports {
			return lenient.spawn(c, streams)
		}
		return s.spawn(c, streams)
	}
	return launcher{reported: reported, spawn: spawn, allows: mayFork}.launch()
}

// mayFork holds for one thread only, so no second fork can be under way while it counts.
func mayFork(spawned int, n notice) bool {
	const supervisorAndCommand = 2
	processes, err := numbersIn("/proc")
	return int(n.pid) == spawned && err == nil && len(processes) == supervisorAndCommand
}
