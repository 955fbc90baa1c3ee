//go:build linux && (amd64 || arm64)

package sandbox

import (
	"bytes"
	"errors"
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// run is one command from clean files to clean files.
func (s *supervisor) run(c Command) (result Result, err error) {
	if !s.builds {
		defer func() { err = errors.Join(err, clearScratch()) }()
		// Some judges run in the root folder, so people have learnt to write dev/stdin.
		if err := os.Symlink("/dev", "dev"); err != nil {
			return result, err
		}
	}
	if err := writeFiles(c.Files); err != nil {
		return result, err
	}
	// Input and output are files, as on any judge, so that a program can map or reopen them.
	stdin, err := sealed(bytes.NewReader(c.Stdin))
	if err != nil {
		return result, err
	}
	defer stdin.Close()
	stdout, err := memoryFile()
	if err != nil {
		return result, err
	}
	defer stdout.Close()
	drain, stderr, err := os.Pipe()
	if err != nil {
		return result, err
	}
	defer drain.Close()
	said := make(chan []byte, 1)
	go func() { said <- readEnds(drain) }()

	var w watcher
	inherited := ownMemory()
	pid, listening, err := s.launch(c, [3]*os.File{stdin, stdout, stderr}, &w)
	if err = errors.Join(err, stderr.Close()); err == nil {
		result = await(pid, &meter{limits: c.Limits, stdout: stdout, builds: s.builds}, max(inherited, ownMemory()))
	}
	result.Stderr = <-said
	listening.close()
	result.Opened = w.opened
	result.Overreached = w.overreached
	if err != nil {
		return result, err
	}
	if result.Stdout, err = io.ReadAll(io.NewSectionReader(stdout, 0, c.Limits.Output+1)); err != nil {
		return result, err
	}
	result.Files, err = collectFiles(c.Collect)
	result.settle(c.Limits)
	return result, err
}

func (s *supervisor) launch(c Command, streams [3]*os.File, w *watcher) (int, *listener, error) {
	switch {
	case c.Args[0] == forkingMark:
		c.Args = c.Args[1:]
		return s.launchForking(c, streams)
	case c.Watch:
		return w.launch(c.Limits, func() (int, error) { return s.spawn(c, streams) })
	}
	pid, err := s.spawn(c, streams)
	return pid, nil, err
}

// await waits for a program, ends whatever it left behind, and adds up what they all used.
func await(pid int, m *meter, inherited int64) (result Result) {
	done, exceeded := make(chan struct{}), make(chan Limit)
	go func() { exceeded <- m.enforce(done) }()
	for {
		var status unix.WaitStatus
		var usage unix.Rusage
		ended, err := unix.Wait4(-1, &status, unix.WALL, &usage)
		if errors.Is(err, unix.EINTR) {
			continue
		} else if err != nil {
			break // no process is left
		}
		result.Time += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		result.Memory = max(result.Memory, usage.Maxrss<<10)
		if ended == pid {
			if killAll(); status.Signaled() {
				result.Signal = signalName(status.Signal())
			} else {
				result.Exit = status.ExitStatus()
			}
		}
	}
	close(done)
	result.Exceeded = <-exceeded
	// The kernel's peak includes the supervisor's memory at the fork, which large tests
	// swell. Up to that much, only the meter can say what the program used.
	const least = 1 << 20
	if result.Memory <= inherited+inherited/8+least { // neither count is exact
		result.Memory = max(m.peak, least)
	}
	return result
}

func signalName(signal unix.Signal) string {
	if name := unix.SignalName(signal); name != "" {
		return name
	}
	return signal.String()
}

// killAll ends every process in the box but the supervisor.
func killAll() { _ = unix.Kill(-1, unix.SIGKILL) } // it fails if there is none

// settle finds a cap that was passed between two looks of the meter.
func (r *Result) settle(limits Limits) {
	tooLong := int64(len(r.Stdout)) > limits.Output || r.Signal == "SIGXFSZ"
	for _, file := range r.Files {
		tooLong = tooLong || int64(len(file.Data)) > limits.Output
	}
	switch {
	case r.Exceeded != NoLimit:
	case r.Memory > limits.Memory:
		r.Exceeded = MemoryLimit
	case tooLong:
		r.Exceeded = OutputLimit
	case r.Time > limits.Time:
		r.Exceeded = CPULimit
	}
}

// readEnds reads to the end, and keeps the start, where a compiler's first error
// is, and the end, where a trace stops.
func readEnds(from io.Reader) []byte {
	const keep = 16 << 10
	head, _ := io.ReadAll(io.LimitReader(from, keep)) // a pipe only ends
	if len(head) < keep {
		return head
	}
	var tail []byte
	for chunk := make([]byte, keep); ; {
		n, err := from.Read(chunk)
		tail = append(tail, chunk[:n]...)
		if len(tail) > keep {
			tail = tail[:copy(tail, tail[len(tail)-keep:])]
		}
		if err != nil {
			return append(head, tail...)
		}
	}
}
