//go:build linux && (amd64 || arm64)

package sandbox

import (
	"math"
	"os"
	"slices"
	"strings"
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// permitted are all the system calls that anything in a box may make. Among those
// left out are sockets, namespaces, mounts, ptrace, keyrings, BPF, io_uring and
// System V IPC. clone3 is too, since a filter cannot read its flags.
const permitted = `
	read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile copy_file_range
	open openat creat close close_range dup dup2 dup3 pipe pipe2 fcntl ioctl fadvise64 readahead
	stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getdents getdents64
	getcwd chdir fchdir umask truncate ftruncate fallocate fsync fdatasync unlink unlinkat rmdir rename renameat renameat2
	poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2
	brk mmap munmap mremap mprotect madvise msync mincore membarrier pkey_alloc pkey_free pkey_mprotect
	clone execve exit exit_group wait4 waitid futex set_tid_address set_robust_list rseq arch_prctl prctl restart_syscall
	rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack kill tkill tgkill pause
	clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times alarm getitimer setitimer
	getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups capget
	getrlimit setrlimit prlimit64 getrusage getpriority getcpu getrandom uname sysinfo
	sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max
	socketpair getsockname getsockopt recvfrom
	` + buildersOnly + supervisorOnly

const (
	buildersOnly = ` fork vfork flock mkdir mkdirat chmod fchmod fchmodat utimensat link linkat symlink symlinkat `
	// A file in memory would escape the caps on memory and disk.
	supervisorOnly = ` memfd_create seccomp setpgid setpriority process_vm_readv `
)

const (
	refuse = seccomp.ActionErrno
	// absent makes libraries fall back, as they would on an old kernel.
	absent = seccomp.ActionErrno | seccomp.Action(unix.ENOSYS)

	namespaces = unix.CLONE_NEWNS | unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
		unix.CLONE_NEWIPC | unix.CLONE_NEWUTS | unix.CLONE_NEWCGROUP
)

// boxFilter applies to the supervisor, and through it to every command.
func boxFilter() (filter, error) {
	return assemble(absent,
		when(refuse, "clone", argument(0, seccomp.BitsSet, namespaces)),
		// Shared memory stays allocated when it is no longer resident.
		when(refuse, "mmap", argument(3, seccomp.BitsSet, unix.MAP_SHARED), argument(3, seccomp.BitsSet, unix.MAP_ANONYMOUS)),
		when(refuse, "prlimit64", argument(0, seccomp.NotEqual, 0)),
		when(refuse, "socketpair", argument(0, seccomp.NotEqual, unix.AF_UNIX)),
		// F_SETSIG could fake a fault in the supervisor. The kernel ignores a command's upper half.
		when(refuse, "fcntl", argument(1, seccomp.Equal, unix.F_SETSIG)),
		when(refuse, "fcntl", argument(1, seccomp.GreaterThan, math.MaxUint32)),
		always(seccomp.ActionAllow, permitted))
}

// commandFilter leaves a program that is not a build one process, with any threads.
func commandFilter(builds bool) (filter, error) {
	if builds {
		return assemble(seccomp.ActionAllow, always(refuse, supervisorOnly))
	}
	return assemble(seccomp.ActionAllow,
		always(refuse, supervisorOnly+buildersOnly),
		// A lock on a library could be seen from another box.
		when(refuse, "fcntl", argument(1, seccomp.GreaterOrEqual, unix.F_GETLK), argument(1, seccomp.LessOrEqual, unix.F_OFD_SETLKW)),
		when(refuse, "clone", argument(0, seccomp.BitsNotSet, unix.CLONE_THREAD)))
}

func always(action seccomp.Action, names string) seccomp.SyscallGroup {
	native, _ := arch.GetInfo("") // both of this file's architectures are known
	return seccomp.SyscallGroup{Action: action, Names: slices.DeleteFunc(strings.Fields(names), func(name string) bool {
		_, exists := native.SyscallNames[name]
		return !exists
	})}
}

func when(action seccomp.Action, name string, all ...seccomp.Condition) seccomp.SyscallGroup {
	return seccomp.SyscallGroup{Action: action, NamesWithCondtions: []seccomp.NameWithConditions{{Name: name, Conditions: all}}}
}

func argument(index uint32, is seccomp.Operation, value uint64) seccomp.Condition {
	return seccomp.Condition{Argument: index, Operation: is, Value: value}
}

// filter is a seccomp program.
type filter []unix.SockFilter

// assemble returns a filter in which the first rule that fits decides. Each rule is
// assembled alone, less its closing default: the library does not load the call's
// number again after it has looked at an argument, so a later rule could misfire.
func assemble(otherwise seccomp.Action, rules ...seccomp.SyscallGroup) (filter, error) {
	var instructions []bpf.Instruction
	for _, rule := range rules {
		alone, err := (&seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: []seccomp.SyscallGroup{rule}}).Assemble()
		if err != nil {
			return nil, err
		}
		instructions = append(instructions, alone[:len(alone)-1]...)
	}
	raw, err := bpf.Assemble(append(instructions, bpf.RetConstant{Val: uint32(otherwise)}))
	assembled := make(filter, len(raw))
	for i, in := range raw {
		assembled[i] = unix.SockFilter{Code: in.Op, Jt: in.Jt, Jf: in.Jf, K: in.K}
	}
	return assembled, err
}

func (f filter) program() *unix.SockFprog { return &unix.SockFprog{Len: uint16(len(f)), Filter: &f[0]} }

// load puts the filter on this thread. The result depends on the flags.
func (f filter) load(flags uintptr) (int, error) {
	result, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(f.program())))
	if errno != 0 {
		return 0, os.NewSyscallError("seccomp", errno)
	}
	return int(result), nil
}
