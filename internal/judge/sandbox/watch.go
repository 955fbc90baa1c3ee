//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"runtime"
	"slices"
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/sys/unix"
)

const maxOpened = 512

// watcher sees two things that leave no other trace: a file that could not be
// opened, and memory that was refused. It only explains a failure, and guards nothing.
type watcher struct {
	stop, stopped chan struct{}

	opened      []string
	overreached bool
}

// launch calls spawn, and watches the new process if the command asks for that
// and the kernel can.
func (w *watcher) launch(c Command, spawn func() (int, error)) (pid int, err error) {
	if !c.Watch {
		return spawn()
	}
	reported, err := assemble(seccomp.ActionAllow,
		always(seccomp.ActionUserNotify, "openat"),
		when(seccomp.ActionUserNotify, "mmap",
			argument(1, seccomp.GreaterThan, uint64(c.Limits.Memory)), argument(2, seccomp.BitsSet, unix.PROT_WRITE)))
	if err != nil {
		return 0, err
	}
	spawned := make(chan struct{})
	go func() {
		defer close(spawned)
		// The child inherits this thread's filter, and the thread ends with the goroutine.
		runtime.LockOSThread()
		if listener, err := reported.load(unix.SECCOMP_FILTER_FLAG_NEW_LISTENER); err == nil {
			w.stop, w.stopped = make(chan struct{}), make(chan struct{})
			go w.listen(listener)
		}
		pid, err = spawn()
	}()
	<-spawned
	return pid, err
}

// finish returns what was seen. The process must have ended.
func (w *watcher) finish() (opened []string, overreached bool) {
	if w.stop != nil {
		close(w.stop)
		<-w.stopped
	}
	return w.opened, w.overreached
}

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
		id, _    uint64
		_, flags uint32
	}
)

func (w *watcher) listen(listener int) {
	defer close(w.stopped)
	defer unix.Close(listener)
	for {
		select {
		case <-w.stop:
			return
		default:
		}
		waiting := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
		_, _ = unix.Poll(waiting, int(lookEvery.Milliseconds()))
		if waiting[0].Revents&unix.POLLHUP != 0 {
			return
		}
		var n notice
		if waiting[0].Revents&unix.POLLIN == 0 || !ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &n) {
			continue
		}
		if n.call == unix.SYS_MMAP {
			w.overreached = true
		} else if path := readString(int(n.pid), uintptr(n.operands[1])); !slices.Contains(w.opened, path) {
			// A runtime's own files come first, so the last are the ones to keep.
			w.opened = append(w.opened[max(len(w.opened)-maxOpened, 0):], path)
		}
		ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &answer{id: n.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE})
	}
}

func ioctl[T notice | answer](fd int, request uintptr, value *T) (ok bool) {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(value)))
	return errno == 0
}

// readString returns the start of a string in another process.
func readString(pid int, address uintptr) string {
	buffer := make([]byte, 256)
	local := []unix.Iovec{{Base: &buffer[0], Len: uint64(len(buffer))}}
	_, _ = unix.ProcessVMReadv(pid, local, []unix.RemoteIovec{{Base: address, Len: len(buffer)}}, 0) // what was not read stays zero
	text, _, _ := bytes.Cut(buffer, []byte{0})
	return string(text)
}
