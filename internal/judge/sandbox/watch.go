//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"slices"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"golang.org/x/sys/unix"
)

const maxOpened = 512

// watcher sees two things that leave no other trace: a file that could not be
// opened, and memory that was refused. It only explains a failure, and guards nothing.
// Its fields may be read once its listener is closed.
type watcher struct {
	opened      []string
	overreached bool
}

// launch calls spawn, and watches the new process if the kernel can.
func (w *watcher) launch(limits Limits, spawn func() (int, error)) (int, *listener, error) {
	reported, err := assemble(seccomp.ActionAllow,
		always(seccomp.ActionUserNotify, "openat"),
		when(seccomp.ActionUserNotify, "mmap",
			argument(1, seccomp.GreaterThan, uint64(limits.Memory)), argument(2, seccomp.BitsSet, unix.PROT_WRITE)))
	if err != nil {
		return 0, nil, err
	}
	return launcher{reported: reported, spawn: func(bool) (int, error) { return spawn() }, allows: w.note}.launch()
}

// note allows every call.
func (w *watcher) note(_ int, n notice) bool {
	if n.call == unix.SYS_MMAP {
		w.overreached = true
	} else if path := readString(int(n.pid), uintptr(n.operands[1])); !slices.Contains(w.opened, path) {
		// A runtime's own files come first, so the last are the ones to keep.
		w.opened = append(w.opened[max(len(w.opened)-maxOpened, 0):], path)
	}
	return true
}

// readString returns the start of a string in another process.
func readString(pid int, address uintptr) string {
	buffer := make([]byte, 256)
	local := []unix.Iovec{{Base: &buffer[0], Len: uint64(len(buffer))}}
	_, _ = unix.ProcessVMReadv(pid, local, []unix.RemoteIovec{{Base: address, Len: len(buffer)}}, 0) // what was not read stays zero
	text, _, _ := bytes.Cut(buffer, []byte{0})
	return string(text)
}
