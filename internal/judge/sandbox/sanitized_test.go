//go:build linux

package sandbox_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"moobot/internal/judge/sandbox"
	"moobot/internal/testkit"
)

// sanitized is a command with the address sanitizer loaded, under the limits that go with it.
func (p python) sanitized(script string) sandbox.Command {
	p.t.Helper()
	libraries := testkit.Glob(p.t, "/usr/lib/*-linux-gnu/libasan.so.?")
	if len(libraries) == 0 {
		testkit.Need(p.t, "the address sanitizer", errors.New("there is no libasan"))
	}
	command := p.command(script)
	command.Env = []string{"LD_PRELOAD=" + libraries[0], "ASAN_OPTIONS=detect_leaks=0"}
	command.Limits.Sanitized = true
	command.Limits.Memory = 128 << 20
	return command
}

func TestEachWallUnderTheSanitizer(t *testing.T) {
	t.Parallel()
	hidden := openFolder(t) + "/file"
	testkit.Must(t, os.WriteFile(hidden, nil, 0o644))
	checks := [][2]string{
		{"'libasan' in open('/proc/self/maps').read()", "True"},
		{fmt.Sprintf("attempt(open, '%s'), attempt(open, '/new', 'w'), attempt(open, '/dev/zero')", hidden), "ENOENT EROFS ENOENT"},
		{"attempt(socket.socket), len(open('/proc/net/tcp').readlines())", "ENOSYS 1"},
		{"*sorted(os.environ)", "ASAN_OPTIONS HOME LANG LD_PRELOAD MALLOC_ARENA_MAX PATH TMPDIR"},
		{"os.getuid(), os.getpriority(os.PRIO_PROCESS, 0) >= 10", "65534 True"},
		{"attempt(open, '/proc/1/mem'), attempt(libc.ptrace, 16, 1, 0, 0), attempt(libc.prlimit, 1, 7, None, None)", "EACCES ENOSYS EPERM"},
		{fmt.Sprintf("attempt(libc.unshare, 0x10000000), attempt(libc.syscall, %d, 0x10000011, 0, 0, 0, 0)", syscall.SYS_CLONE), "ENOSYS EPERM"},
		{"attempt(os.memfd_create, 'x'), attempt(mmap.mmap, -1, 4096)", "EPERM EPERM"},
		{"attempt(os.fork), attempt(os.mkdir, 'd'), attempt(os.symlink, '/', 'l')", "EPERM EPERM EPERM"},
		{"[attempt(os.write, os.open(str(i), os.O_CREAT | os.O_WRONLY), b'x' * 2**20) for i in range(5)][-1]", "ENOSPC"},
	}
	var script, want strings.Builder
	for _, check := range checks {
		script.WriteString("print(" + check[0] + ")\n")
		want.WriteString(check[1] + "\n")
	}
	p := start(t.Context(), t, sandbox.Spec{})
	if result := p.run(p.sanitized(script.String())); string(result.Stdout) != want.String() {
		t.Errorf("printed\n%swant\n%s%s", result.Stdout, &want, result.Stderr)
	}
	p.prints("print(os.listdir('.'), 'LD_PRELOAD' in os.environ)", "['dev'] False")
}

func TestEachCapUnderTheSanitizer(t *testing.T) {
	t.Parallel()
	// Reading a page in every two megabytes makes nothing resident, and takes 256 MB of page tables.
	const readsSparsely = `m = mmap.mmap(-1, 128 << 30, mmap.MAP_PRIVATE, mmap.PROT_READ)
m.madvise(mmap.MADV_NOHUGEPAGE)
m[::2 << 20]
time.sleep(9)`
	p := start(t.Context(), t, sandbox.Spec{})
	for script, want := range map[string]sandbox.Limit{
		"while True: pass":                         sandbox.CPULimit,
		"time.sleep(1000)":                         sandbox.IdleLimit,
		"a = b'x' * 2 * 10**8":                     sandbox.MemoryLimit,
		readsSparsely:                              sandbox.MemoryLimit,
		"print('x' * 2**21)":                       sandbox.OutputLimit,
		"for i in range(10**6): open(str(i), 'w')": sandbox.FileLimit,
	} {
		command := p.sanitized(script)
		command.Limits.Time = 5 * time.Second
		if want == sandbox.CPULimit || want == sandbox.IdleLimit {
			command.Limits.Time = time.Second
		}
		if result := p.run(command); result.Exceeded != want {
			t.Errorf("%s: passed cap %d, want %d (%s)", script, result.Exceeded, want, result.Stderr)
		}
	}
	threads := p.sanitized(`threading.stack_size(1 << 18)
try:
    for n in range(1000): threading.Thread(target=time.sleep, args=[9], daemon=True).start()
except RuntimeError: print(50 < n < 100, end='')`)
	if result := p.run(threads); string(result.Stdout) != "True" {
		t.Errorf("the threads were not capped: %q (%s)", result.Stdout, result.Stderr)
	}
}

func TestThreadsWithWholeStacksFitAndResidentMemoryIsStillCapped(t *testing.T) {
	t.Parallel()
	p := start(t.Context(), t, sandbox.Spec{})
	command := p.command(`for n in range(32): threading.Thread(target=time.sleep, args=[9], daemon=True).start()
print(threading.active_count(), flush=True)
a = b'x' * 10**8`)
	command.Limits.Threaded = true
	if result := p.run(command); string(result.Stdout) != "33\n" || result.Exceeded != sandbox.MemoryLimit {
		t.Errorf("printed %q and passed cap %d (%s)", result.Stdout, result.Exceeded, result.Stderr)
	}
}
