//go:build linux

package sandbox_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"moobot/internal/judge/sandbox"
	"moobot/internal/testkit"
)

// Each guard is tried by a Python program, on files and listeners of the test's own.

var limits = sandbox.Limits{Time: 2 * time.Second, Memory: 64 << 20, Output: 1 << 20}

type python struct {
	*sandbox.Box
	t    *testing.T
	path string
	// forked runs each script in a fork, as a shared runtime does.
	forked bool
}

func start(ctx context.Context, t *testing.T, spec sandbox.Spec) python {
	t.Helper()
	testkit.Need(t, "the sandbox", sandbox.Check(ctx))
	path, err := filepath.EvalSymlinks("/usr/bin/python3")
	testkit.Need(t, "python3", err)
	spec.Shows, spec.Disk = slices.Concat(spec.Shows, []string{path}, testkit.Glob(t, "/usr/lib*/python3.*")), 4<<20
	box, err := sandbox.Start(ctx, spec)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(box.Close)
	return python{Box: box, t: t, path: path}
}

// prelude has attempt, which names the error of a function or of a raw system call.
const prelude = `import ctypes, errno, mmap, os, signal, socket, sys, threading, time
libc = ctypes.CDLL(None, use_errno=True)
def attempt(f, *args):
    try:
        return errno.errorcode[ctypes.get_errno()] if f(*args) == -1 else 'done'
    except OSError as e:
        return errno.errorcode[e.errno]
`

func (p python) command(script string) sandbox.Command {
	if p.forked {
		script = "if os.fork(): os._exit(os.wait()[1] != 0)\n" + script
		return sandbox.Command{Args: sandbox.Forking([]string{p.path, "-I", "-c", prelude + script}), Limits: limits}
	}
	return sandbox.Command{Args: []string{p.path, "-I", "-c", prelude + script}, Limits: limits}
}

func (p python) run(command sandbox.Command) sandbox.Result {
	p.t.Helper()
	result, err := p.Run(command)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func (p python) prints(script, want string) {
	p.t.Helper()
	if result := p.run(p.command(script)); strings.TrimSpace(string(result.Stdout)) != want {
		p.t.Errorf("%s\nprinted %q, want %q (%s)", script, result.Stdout, want, result.Stderr)
	}
}

// asPrograms runs a test as a program, and as a fork of a shared runtime.
func asPrograms(t *testing.T, spec sandbox.Spec, test func(python)) {
	t.Helper()
	p := start(t.Context(), t, spec)
	test(p)
	p.forked = true
	test(p)
}

// inBoth runs a test in a box for programs and in one for builds.
func inBoth(t *testing.T, spec sandbox.Spec, test func(python)) {
	t.Helper()
	asPrograms(t, spec, test)
	spec.Builds = true
	test(start(t.Context(), t, spec))
}

// openFolder is one that every user can read and write, so that only the box stands in the way.
func openFolder(t *testing.T) string {
	folder, err := os.MkdirTemp("/var/tmp", "moobot-test-") //nolint:usetesting // t.TempDir is private to its user
	if err == nil {
		err = os.Chmod(folder, 0o777)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func TestOnlyWhatIsShownIsSeenAndOnlyScratchIsWritten(t *testing.T) {
	t.Parallel()
	shown, hidden := openFolder(t), openFolder(t)
	for _, folder := range []string{shown, hidden} {
		if err := os.WriteFile(folder+"/file", []byte("text"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	inBoth(t, sandbox.Spec{Shows: []string{shown}, Files: []sandbox.File{{Path: "/given/file", Data: []byte("given")}}}, func(p python) {
		p.prints(fmt.Sprintf("print(open('%s/file').read(), open('/given/file').read(), attempt(open, '%s/file'))", shown, hidden), "text given ENOENT")
		p.prints(fmt.Sprintf("print(*(attempt(open, f + '/new', 'w') for f in ['%s', '/given', '', '/dev', '/tmp']))", shown), "EROFS EROFS EROFS EROFS done")
		p.prints("print(*sorted(os.listdir('/dev')), os.path.exists('/etc'), os.path.exists('/usr/bin/env'))", "fd null random stderr stdin stdout urandom False False")
	})
}

func TestALargeFileThatIsSharedCannotBeChanged(t *testing.T) {
	t.Parallel()
	large := t.TempDir() + "/large"
	if err := os.WriteFile(large, make([]byte, 5<<20), 0o644); err != nil {
		t.Fatal(err)
	}
	inBoth(t, sandbox.Spec{Files: []sandbox.File{{Path: "/kit/large", From: large}}}, func(p python) {
		p.prints(`changes = [attempt(open, '/kit/large', 'a'), attempt(os.chmod, '/kit/large', 0o666), attempt(os.truncate, '/kit/large', 0), attempt(os.write, 3, b'x')]
print(len(open('/kit/large').read()) >> 20, 'done' in changes)`, "5 False")
	})
}

func TestThereIsNoNetwork(t *testing.T) {
	t.Parallel()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	inBoth(t, sandbox.Spec{}, func(p python) {
		p.prints("print(attempt(lambda: socket.socket().connect(('127.0.0.1', "+port+"))), attempt(socket.socket, socket.AF_UNIX))", "ENOSYS ENOSYS")
		// Behind the filter there is a second wall: the listener is in another namespace.
		p.prints("print(len(open('/proc/net/tcp').readlines()))", "1")
	})
}

func TestNothingIsInherited(t *testing.T) {
	t.Setenv("DISCORD_TOKEN", "secret")
	inBoth(t, sandbox.Spec{Env: []string{"EXTRA=1"}}, func(p python) {
		p.prints("print(*sorted(os.environ), os.environ['LANG'], socket.gethostname())", "EXTRA HOME LANG MALLOC_ARENA_MAX PATH TMPDIR C.UTF-8 judge")
		p.prints("print(os.getpriority(os.PRIO_PROCESS, 0) >= 10, os.getsid(0))", "True 0") // 0 is a session outside the box
		p.prints("print(*sorted(os.listdir('/proc/self/fd')))", "0 1 2 3")                  // the last is the listing's own
	})
}

func TestTheSupervisorIsOutOfReach(t *testing.T) {
	t.Parallel()
	inBoth(t, sandbox.Spec{}, func(p python) {
		p.prints("print(*(attempt(open, '/proc/1/' + f) for f in ['mem', 'fd/0', 'fd/1', 'exe', 'environ']))", "EACCES EACCES EACCES EACCES EACCES")
		p.prints("print(attempt(libc.ptrace, 16, 1, 0, 0), attempt(libc.prlimit, 1, 7, None, None))", "ENOSYS EPERM")
		p.prints("print({attempt(os.kill, 1, s) for s in range(1, 32)})", "{'done'}")
		p.prints("print(attempt(libc.fcntl, 0, 10, 11))", "EPERM")
		p.prints("print('still here')", "still here")
	})
}

func TestTheFilter(t *testing.T) {
	t.Parallel()
	inBoth(t, sandbox.Spec{}, func(p python) {
		p.prints("print(attempt(libc.unshare, 0x10000000), attempt(libc.mount, b'', b'/tmp', b'tmpfs', 0, None), attempt(libc.shmget, 0, 4096, 0o1600))", "ENOSYS ENOSYS ENOSYS")
		p.prints(fmt.Sprintf("print(attempt(libc.syscall, %d, 0x10000011, 0, 0, 0, 0))", syscall.SYS_CLONE), "EPERM")
		p.prints("print(attempt(os.memfd_create, 'x'), attempt(mmap.mmap, -1, 4096), attempt(mmap.mmap, -1, 4096, mmap.MAP_PRIVATE))", "EPERM EPERM done")
	})
	asPrograms(t, sandbox.Spec{}, func(p python) {
		p.prints("print(attempt(os.fork), attempt(os.mkdir, 'd'), attempt(os.symlink, '/', 'l'), attempt(os.lockf, 1, 1, 0))", "EPERM EPERM EPERM EPERM")
	})
}

func TestOnlyTheFirstThreadForksAndOnlyOnceAtATime(t *testing.T) {
	t.Parallel()
	p := start(t.Context(), t, sandbox.Spec{})
	command := p.command(`def fork(): print(attempt(lambda: os.fork() or os._exit(0)), end=' ', flush=True)
thread = threading.Thread(target=fork); thread.start(); thread.join()
fork(); fork(); os.wait(); fork(); os.wait()
print(attempt(os.posix_spawn, sys.executable, ['-V'], {}), end='')`)
	command.Args = sandbox.Forking(command.Args)
	if result := p.run(command); string(result.Stdout) != "EPERM done EPERM done EPERM" {
		t.Errorf("got %q (%s)", result.Stdout, result.Stderr)
	}
	p.prints("print(attempt(os.fork), sum(name.isdigit() for name in os.listdir('/proc')))", "EPERM 2")
}

func TestEachCap(t *testing.T) {
	t.Parallel()
	asPrograms(t, sandbox.Spec{}, meetsEachCap)
}

func meetsEachCap(p python) {
	for script, want := range map[string]sandbox.Limit{
		"while True: pass":                         sandbox.CPULimit,
		"time.sleep(1000)":                         sandbox.IdleLimit,
		"a = b'x' * 10**8":                         sandbox.MemoryLimit,
		"print('x' * 2**21)":                       sandbox.OutputLimit,
		"for i in range(10**6): open(str(i), 'w')": sandbox.FileLimit,
		"sys.stderr.write('x' * 2**22)":            sandbox.NoLimit,
	} {
		command := p.command(script)
		if want == sandbox.CPULimit || want == sandbox.IdleLimit {
			command.Limits.Time = 300 * time.Millisecond
		}
		if result := p.run(command); result.Exceeded != want || len(result.Stderr) > 64<<10 {
			p.t.Errorf("%s: passed cap %d, want %d, and said %d bytes", script, result.Exceeded, want, len(result.Stderr))
		}
	}
	p.prints("print(*(attempt(os.write, os.open(str(i), os.O_CREAT | os.O_WRONLY), b'x' * 2**20) for i in range(5)))", "done done done done ENOSPC")
	p.prints(`threading.stack_size(1 << 16)
try:
    for n in range(1000): threading.Thread(target=time.sleep, args=[9], daemon=True).start()
except RuntimeError: print(50 < n < 100)`, "True")
}

func TestABuildsWholeTreeIsCappedAndEnded(t *testing.T) {
	t.Parallel()
	p := start(t.Context(), t, sandbox.Spec{Builds: true})
	if result := p.run(p.command("os.fork(); os.fork(); a = b'x' * (30 << 20); time.sleep(9)")); result.Exceeded != sandbox.MemoryLimit {
		t.Errorf("four processes under the cap each passed cap %d", result.Exceeded)
	}
	bomb := p.command(`n = 0
while attempt(lambda: os.fork() or time.sleep(1000)) == 'done' and n < 1000: n += 1
print(n < 100, end='')`)
	bomb.Limits.Memory = 2 << 30
	if result := p.run(bomb); string(result.Stdout) != "True" {
		t.Errorf("the processes were not capped: %q", result.Stdout)
	}
	p.prints("print(sum(name.isdigit() for name in os.listdir('/proc')))", "2")
}

func TestEachCommandGetsCleanFilesAndNoLinkIsFollowed(t *testing.T) {
	t.Parallel()
	p := start(t.Context(), t, sandbox.Spec{})
	command := p.command("open('a.out', 'w').write(open('a.in').read() + open('/dev/stdin').read()); open('left', 'w'); os.umask(0o777); open('b.out', 'w')")
	command.Stdin, command.Files, command.Collect = []byte("2"), []sandbox.File{{Path: "a.in", Data: []byte("1")}}, []string{"*.out"}
	if files := p.run(command).Files; len(files) != 2 || string(files[0].Data) != "12" {
		t.Errorf("collected %q", files)
	}
	p.prints("print(os.listdir('.'))", "['dev']")

	p = start(t.Context(), t, sandbox.Spec{Builds: true})
	command = p.command("os.symlink('/proc/self/environ', 'a.out'); os.symlink('/proc/self', 'folder')")
	command.Collect = []string{"*"}
	if result := p.run(command); !result.OK() || len(result.Files) > 0 {
		t.Errorf("collected %q (%s)", result.Files, result.Stderr)
	}
}

func TestFilesLeaveWholeAndLinksDoNot(t *testing.T) {
	t.Parallel()
	p, dir := start(t.Context(), t, sandbox.Spec{Builds: true}), t.TempDir()
	p.prints(`os.mkdir('a'); os.symlink('left', 'link.out')
for name, size in ('a/odd.out', 300001), ('even.out', 1 << 18), ('empty.out', 0), ('left', 1):
    with open(name, 'w') as f: f.write('ab' * size)`, "")
	testkit.Must(t, p.Export([]string{"*.out"}, dir))
	for name, size := range map[string]int{"a/odd.out": 300001, "even.out": 1 << 18, "empty.out": 0} {
		if got := testkit.ReadFile(t, filepath.Join(dir, name)); got != strings.Repeat("ab", size) {
			t.Errorf("%s has %d bytes, want %d", name, len(got), 2*size)
		}
	}
	if brought := testkit.Glob(t, filepath.Join(dir, "*")); len(brought) != 3 {
		t.Errorf("brought %q", brought)
	}
	command := p.command("")
	command.Collect = []string{"*.out"}
	files := p.run(command).Files
	for _, file := range files {
		if string(file.Data) != testkit.ReadFile(t, filepath.Join(dir, file.Path)) {
			t.Errorf("%s was collected as %d bytes", file.Path, len(file.Data))
		}
	}
	if len(files) != 3 {
		t.Errorf("collected %d files", len(files))
	}
}

func TestALongInputArrivesWhole(t *testing.T) {
	t.Parallel()
	p := start(t.Context(), t, sandbox.Spec{})
	for _, input := range []string{strings.Repeat("abc", 200_000), "short"} {
		command := p.command("sys.stdout.write(sys.stdin.read())")
		command.Stdin = []byte(input)
		if got := string(p.run(command).Stdout); got != input {
			t.Errorf("sent %d bytes, and got %d back", len(input), len(got))
		}
	}
}

func TestWatching(t *testing.T) {
	t.Parallel()
	p := start(t.Context(), t, sandbox.Spec{})
	command := p.command("attempt(open, 'absent.txt'); libc.malloc(1 << 30)")
	command.Watch = true
	if result := p.run(command); !slices.Contains(result.Opened, "absent.txt") || !result.Overreached {
		t.Errorf("saw %q, overreached: %t", result.Opened, result.Overreached)
	}
}

// hostProcesses returns the status of each process whose command line holds a mark.
func hostProcesses(t *testing.T, mark string) (statuses []string) {
	for _, folder := range testkit.Glob(t, "/proc/[0-9]*") {
		line, _ := os.ReadFile(folder + "/cmdline")
		if status, err := os.ReadFile(folder + "/status"); err == nil && strings.Contains(string(line), mark) {
			statuses = append(statuses, string(status))
		}
	}
	return statuses
}

func TestNothingIsRootOnTheHostAndAllEndsWithTheJob(t *testing.T) {
	t.Parallel()
	mark := fmt.Sprint("mark", time.Now().UnixNano())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := start(ctx, t, sandbox.Spec{Builds: true, Env: []string{"MARK=" + mark}})
	command := p.command("os.fork(); time.sleep(1000) # " + mark)
	command.Limits.Time = time.Minute
	ended := make(chan error)
	go func() {
		_, err := p.Run(command)
		ended <- err
	}()
	// There is no event for a process that starts: bubblewrap, the supervisor and two more.
	running := hostProcesses(t, mark)
	for tick := time.Tick(5 * time.Millisecond); len(running) < 4; running = hostProcesses(t, mark) {
		select {
		case <-tick:
		case err := <-ended:
			t.Fatalf("it ended early: %v", err)
		}
	}
	if i := slices.IndexFunc(running, regexp.MustCompile(`(?m)^[UG]id:.*\b0\b`).MatchString); i >= 0 {
		t.Errorf("a process is root:\n%s", running[i])
	}
	cancel()
	err := <-ended
	if p.Close(); err == nil || len(hostProcesses(t, mark)) > 0 {
		t.Errorf("after cancelling: error %v, and %d processes", err, len(hostProcesses(t, mark)))
	}
}

// TestAsAnOrdinaryUser runs the other tests again, if they ran as root.
func TestAsAnOrdinaryUser(t *testing.T) {
	if os.Geteuid() != 0 {
		return
	}
	t.Parallel()
	copied := openFolder(t) + "/test"
	if err := os.WriteFile(copied, []byte(testkit.ReadFile(t, "/proc/self/exe")), 0o755); err != nil {
		t.Fatal(err)
	}
	again := exec.CommandContext(t.Context(), copied)
	again.Dir, again.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 54321, Gid: 54321}}
	if out, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestABoxWithoutWallsRunsNothing(t *testing.T) {
	// This stand-in for bubblewrap starts the supervisor and confines nothing.
	folder := openFolder(t)
	script := "#!/bin/sh\nwhile [ \"$2\" != --sandbox-supervisor ]; do shift; done\nexec \"$@\"\n"
	if err := os.WriteFile(folder+"/bwrap", []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	if err := sandbox.Check(t.Context()); err == nil || !strings.Contains(err.Error(), "shares the host's processes") {
		t.Errorf("got %v", err)
	}
}
