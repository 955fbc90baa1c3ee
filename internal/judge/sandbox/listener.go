//go:build linux && (amd64 || arm64)

package sandbox

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// notice and answer are the kernel's seccomp_notif and seccomp_notif_resp.
type (
	notice struct {
		id       uint64
		pid, _   uint32
		call, _  int32
		_        uint64
		operands [6]uint64
	}
	answer struct {
		id, _ uint64
		errno int32
		flags uint32
	}
)

// listener decides the system calls that a filter reports. A nil one has none to decide.
type listener struct{ stop, stopped chan struct{} }

// launcher starts a process whose reported calls wait for the supervisor's word.
type launcher struct {
	reported filter
	// spawn is told whether the kernel will report the calls.
	spawn func(reports bool) (pid int, err error)
	// allows decides a call of the process that was spawned, or of one that it has started.
	allows func(spawned int, n notice) bool
}

func (l launcher) launch() (pid int, listening *listener, err error) {
	spawned := make(chan struct{})
	go func() {
		defer close(spawned)
		// The child inherits this thread's filter, and the thread ends with the goroutine.
		runtime.LockOSThread()
		fd, loadErr := l.reported.load(unix.SECCOMP_FILTER_FLAG_NEW_LISTENER)
		pid, err = l.spawn(loadErr == nil)
		if loadErr == nil {
			listening = &listener{stop: make(chan struct{}), stopped: make(chan struct{})}
			go listening.listen(fd, func(n notice) bool { return l.allows(pid, n) })
		}
	}()
	<-spawned
	return pid, listening, err
}

// close needs the process to have ended.
func (l *listener) close() {
	if l != nil {
		close(l.stop)
		<-l.stopped
	}
}

func (l *listener) listen(fd int, allows func(notice) bool) {
	defer close(l.stopped)
	defer unix.Close(fd)
	for {
		select {
		case <-l.stop:
			return
		default:
		}
		waiting := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
		_, _ = unix.Poll(waiting, int(lookEvery.Milliseconds()))
		if waiting[0].Revents&unix.POLLHUP != 0 {
			return
		}
		var n notice
		if waiting[0].Revents&unix.POLLIN == 0 || !ioctl(fd, unix.SECCOMP_IOCTL_NOTIF_RECV, &n) {
			continue
		}
		word := answer{id: n.id, errno: -int32(unix.EPERM)}
		if allows(n) {
			word = answer{id: n.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
		}
		ioctl(fd, unix.SECCOMP_IOCTL_NOTIF_SEND, &word)
	}
}

func ioctl[T notice | answer](fd int, request uintptr, value *T) (ok bool) {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(value)))
	return errno == 0
}
