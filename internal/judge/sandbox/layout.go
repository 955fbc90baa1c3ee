//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// nobody is who runs a box in place of root. Changing the user inside the box would
// not do: on the host it would still be root.
const nobody = 65534

func credential() *syscall.Credential {
	if os.Geteuid() != 0 {
		return nil
	}
	return &syscall.Credential{Uid: nobody, Gid: nobody}
}

// CanShow reports whether the user who runs the boxes can reach a path.
func CanShow(path string) bool {
	path, err := filepath.EvalSymlinks(path)
	for ; err == nil && credential() != nil && path != "/"; path = filepath.Dir(path) {
		if info, err := os.Stat(path); err != nil || info.Mode()&0o005 == 0 {
			return false
		}
	}
	return err == nil
}

// layout is bubblewrap's arguments, and the open files that they refer to.
type layout struct {
	args  []string
	files []*os.File
}

func (l *layout) add(args ...string) { l.args = append(l.args, args...) }

// pass returns the number under which bubblewrap finds a file.
func (l *layout) pass(file *os.File) string {
	l.files = append(l.files, file)
	return strconv.Itoa(2 + len(l.files))
}

func (l *layout) close() {
	for _, file := range l.files {
		_ = file.Close() // they were only read
	}
}

func (l *layout) describe(spec Spec) error {
	scratch := cmp.Or(spec.Scratch, Scratch)
	// The box stays in the bot's session, since priorities count only within one. It has no terminal to misuse.
	l.add("--unshare-all", "--unshare-user", "--uid", strconv.Itoa(nobody), "--gid", strconv.Itoa(nobody), "--hostname", "judge",
		"--cap-drop", "ALL", "--die-with-parent", "--as-pid-1", "--proc", "/proc",
		"--size", strconv.FormatInt(spec.Disk, 10), "--tmpfs", scratch, "--chdir", scratch)
	// There is no /dev/zero, since a shared mapping of it holds memory that no limit sees.
	for _, device := range []string{"/dev/null", "/dev/random", "/dev/urandom"} {
		l.add("--dev-bind", device, device)
	}
	for name, target := range map[string]string{"fd": "fd", "stdin": "fd/0", "stdout": "fd/1", "stderr": "fd/2"} {
		l.add("--symlink", "/proc/self/"+target, "/dev/"+name)
	}
	for _, top := range []string{"/bin", "/lib", "/lib64"} {
		if target, err := os.Readlink(top); err == nil {
			l.add("--symlink", target, top)
		}
	}
	for _, path := range slices.Concat(libraries(), spec.Shows) {
		l.add("--ro-bind", path, path)
	}
	copies := slices.DeleteFunc(slices.Clone(spec.Files), l.share)
	lent := len(l.files)
	for _, file := range copies {
		content, err := open(file)
		if err != nil {
			return err
		}
		l.add("--perms", "0555", "--file", l.pass(content), file.Path)
	}
	self, err := executable()
	if err != nil {
		return err
	}
	// The executable goes by descriptor, since nobody may be unable to reach its folder.
	l.add("--remount-ro", "/", "/proc/self/fd/"+l.pass(self), supervisorMark, strconv.FormatBool(spec.Builds), strconv.Itoa(lent))
	l.add(spec.Env...)
	l.add("PATH=/usr/bin:/bin", "LANG=C.UTF-8", "HOME="+scratch, "TMPDIR="+scratch, "MALLOC_ARENA_MAX=1")
	return nil
}

// share shows a large file of the host's without copying it, if that can be done.
// Root's files may lie where nobody cannot go, so they are lent as descriptors.
func (l *layout) share(file File) (done bool) {
	const large = 4 << 20
	info, err := os.Stat(file.From)
	if err != nil || info.Size() < large {
		return false
	}
	if credential() == nil {
		l.add("--ro-bind", file.From, file.Path)
		return true
	}
	// A descriptor can be opened again, so only the file's mode keeps it from being written.
	if owner, ok := info.Sys().(*syscall.Stat_t); !ok || owner.Uid != 0 || info.Mode()&0o026 != 0o004 {
		return false
	}
	opened, err := os.Open(file.From)
	if err == nil {
		l.add("--symlink", "/proc/self/fd/"+l.pass(opened), file.Path)
	}
	return err == nil
}

// libraries are the folders that the dynamic loader and the locale need.
var libraries = sync.OnceValue(func() (folders []string) {
	patterns := []string{"/usr/lib/*-linux-gnu", "/lib/*-linux-gnu", "/usr/lib/ld-*", "/lib/ld-*", "/usr/lib/locale/C.*"}
	if multiarch, _ := filepath.Glob(patterns[0]); multiarch == nil {
		patterns = []string{"/usr/lib", "/lib"}
	}
	for _, pattern := range append(patterns, "/usr/lib64", "/lib64") {
		matches, _ := filepath.Glob(pattern) // the patterns are valid
		for _, path := range matches {
			// Where /lib is a link into /usr, the box has that link too.
			if top, err := os.Lstat(topFolder(path)); err == nil && top.IsDir() {
				folders = append(folders, path)
			}
		}
	}
	return folders
})

func topFolder(path string) string {
	for filepath.Dir(path) != "/" {
		path = filepath.Dir(path)
	}
	return path
}

func open(file File) (*os.File, error) {
	if file.From != "" {
		return os.Open(file.From)
	}
	return sealed(bytes.NewReader(file.Data))
}

// executable opens this program, or a copy if nobody may not run it.
func executable() (*os.File, error) {
	self, err := os.Open("/proc/self/exe")
	if err != nil {
		return nil, err
	}
	if info, err := self.Stat(); err == nil && (credential() == nil || info.Mode()&0o005 == 0o005) {
		return self, nil
	}
	defer self.Close()
	return sealed(self)
}

func memoryFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("file", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	return os.NewFile(uintptr(fd), "file"), nil
}

// sealed returns a file in memory that nobody can change.
func sealed(content io.Reader) (*os.File, error) {
	file, err := memoryFile()
	if err != nil {
		return nil, err
	}
	if _, err = io.Copy(file, content); err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err == nil {
		_, err = unix.FcntlInt(file.Fd(), unix.F_ADD_SEALS, unix.F_SEAL_SEAL|unix.F_SEAL_WRITE|unix.F_SEAL_GROW|unix.F_SEAL_SHRINK)
	}
	if err != nil {
		_ = file.Close() // the first error is the one to report
		return nil, err
	}
	return file, nil
}
