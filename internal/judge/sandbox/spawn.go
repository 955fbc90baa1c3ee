//go:build linux && (amd64 || arm64)

package sandbox

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	// maxThreads counts the supervisor's too. A JVM needs about twenty.
	maxThreads = 96
	maxOpen    = 256
	// niceness keeps a command from slowing the bot.
	niceness = 10
)

// rlimits are the kernel's backstops behind the meter.
func rlimits(l Limits) map[int]unix.Rlimit {
	both := func(n int64) unix.Rlimit { return unix.Rlimit{Cur: uint64(n), Max: uint64(n)} }
	mapped := l.Mapped()
	// Deep recursion may use most of the memory, and an endless one is still a crash.
	stack := l.Memory / 4 * 3
	limits := map[int]unix.Rlimit{
		unix.RLIMIT_CPU:        both(int64(l.Time/time.Second) + 2),
		unix.RLIMIT_FSIZE:      both(l.Output + 1),
		unix.RLIMIT_NPROC:      both(maxThreads),
		unix.RLIMIT_NOFILE:     both(maxOpen),
		unix.RLIMIT_SIGPENDING: both(maxOpen),
		unix.RLIMIT_CORE:       both(1), // unlike 0, this also stops a dump to the host's crash handler
		unix.RLIMIT_STACK:      {Cur: uint64(stack), Max: unix.RLIM_INFINITY},
		unix.RLIMIT_AS:         both(mapped),
	}
	switch {
	case l.Sanitized:
		delete(limits, unix.RLIMIT_AS)
	case l.Reserves:
		limits[unix.RLIMIT_AS] = both(mapped + 32<<30)
		limits[unix.RLIMIT_DATA] = both(mapped)
		// Each of a runtime's threads gets a stack of this size.
		limits[unix.RLIMIT_STACK] = unix.Rlimit{Cur: uint64(cmp.Or(l.Stack, 8<<20)), Max: unix.RLIM_INFINITY}
	case l.Threaded:
		// The C library maps a whole stack for each thread.
		limits[unix.RLIMIT_AS] = both(mapped + maxThreads*stack)
	}
	return limits
}

// spawn starts a command. os/exec cannot give a child limits or a filter of its
// own, and a helper process that did would cost more than most tests take.
func (s *supervisor) spawn(c Command, streams [3]*os.File) (pid int, err error) {
	argv, err := syscall.SlicePtrFromStrings(c.Args)
	if err != nil {
		return 0, err
	}
	envp, err := syscall.SlicePtrFromStrings(slices.Concat(s.env, c.Env))
	if err != nil {
		return 0, err
	}
	failures, failed, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer failures.Close()

	child := &script{failed: failed.Fd()}
	defer child.pinned.Unpin()
	for fd, file := range streams {
		child.add(unix.SYS_DUP3, file.Fd(), uintptr(fd))
	}
	child.add(unix.SYS_SETPGID)
	if inverse, _ := unix.Getpriority(unix.PRIO_PROCESS, 0); 20-inverse < niceness {
		child.add(unix.SYS_SETPRIORITY, unix.PRIO_PROCESS, 0, niceness)
	}
	for resource, limit := range rlimits(c.Limits) {
		var now unix.Rlimit
		if err := unix.Getrlimit(resource, &now); err == nil {
			limit = unix.Rlimit{Cur: min(limit.Cur, now.Max), Max: min(limit.Max, now.Max)}
		}
		child.add(unix.SYS_PRLIMIT64, 0, uintptr(resource), pin(child, &limit))
	}
	child.add(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, pin(child, s.filter.program()))
	child.add(unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, pin(child, new(signalSet)), 0, signalSetSize)
	child.add(unix.SYS_EXECVE, pin(child, argv[0]), pin(child, &argv[0]), pin(child, &envp[0]))

	pid, err = child.start()
	_ = failed.Close() // nothing was written here
	// The pipe closes without a word when the program has taken over.
	var errno [1]byte
	if n, _ := failures.Read(errno[:]); n > 0 {
		_, _ = unix.Wait4(pid, nil, 0, nil) // it has nothing more to say
		err = syscall.Errno(errno[0])
	}
	if err != nil {
		return 0, fmt.Errorf("starting %s: %w", c.Args[0], err)
	}
	return pid, nil
}

// script is the system calls that a new process makes before it becomes a program.
// It is all prepared first, since Go's runtime does not survive a fork.
type script struct {
	calls [][5]uintptr
	// failed is where the child writes the error number of a call that fails.
	failed uintptr
	errno  byte
	pinned runtime.Pinner
}

type signalSet uint64

const signalSetSize = unsafe.Sizeof(signalSet(0))

func (s *script) add(call ...uintptr) {
	var padded [5]uintptr
	copy(padded[:], call)
	s.calls = append(s.calls, padded)
}

// pin returns an address that stays valid while the script runs.
func pin[T any](s *script, value *T) uintptr {
	s.pinned.Pin(value)
	return uintptr(unsafe.Pointer(value))
}

func (s *script) start() (int, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	pid, errno := s.fork(pin(s, new(^signalSet(0))), pin(s, new(signalSet)), pin(s, &s.errno))
	if errno != 0 {
		return 0, errno
	}
	return int(pid), nil
}

// fork must not allocate, grow its stack or be interrupted by a signal's handler.
//
//go:nosplit
//go:norace
func (s *script) fork(everySignal, oldMask, errnoAddress uintptr) (pid uintptr, errno syscall.Errno) {
	_, _, _ = syscall.RawSyscall6(unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, everySignal, oldMask, signalSetSize, 0, 0)
	if pid, _, errno = syscall.RawSyscall6(unix.SYS_CLONE, uintptr(unix.SIGCHLD), 0, 0, 0, 0, 0); pid != 0 || errno != 0 {
		_, _, _ = syscall.RawSyscall6(unix.SYS_RT_SIGPROCMASK, unix.SIG_SETMASK, oldMask, 0, signalSetSize, 0, 0)
		return pid, errno
	}
	for i := 0; i < len(s.calls) && errno == 0; i++ {
		call := &s.calls[i]
		_, _, errno = syscall.RawSyscall6(call[0], call[1], call[2], call[3], call[4], 0, 0)
	}
	s.errno = byte(errno)
	_, _, _ = syscall.RawSyscall6(unix.SYS_WRITE, s.failed, errnoAddress, 1, 0, 0, 0)
	for {
		_, _, _ = syscall.RawSyscall6(unix.SYS_EXIT_GROUP, 1, 0, 0, 0, 0, 0)
	}
}
