//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/gob"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"runtime"

	"golang.org/x/sys/unix"
)

// supervisorMark is the first argument of a supervisor. The second says whether
// the box builds, the third how many files are lent, and the rest are the commands'
// environment.
const supervisorMark = "--sandbox-supervisor"

// Taking over here makes any program that has a sandbox its own supervisor, tests too.
func init() {
	if len(os.Args) > 3 && os.Args[1] == supervisorMark {
		s := supervisor{builds: os.Args[2] == "true", lent: int(number(os.Args[3])), env: os.Args[4:]}
		fmt.Fprintln(os.Stderr, s.serve())
		os.Exit(1)
	}
}

// supervisor is the first process of a box. It shares its user with the commands,
// so it shields itself from them, and looks at what they left only when all are dead.
type supervisor struct {
	builds bool
	// lent counts the descriptors after the standard three that commands inherit.
	lent int
	env  []string
	// filter is the commands' own, on top of the box's.
	filter filter
}

func (s *supervisor) serve() error {
	if err := s.confine(); err != nil {
		return err
	}
	orders := make(chan order)
	go func() {
		for decoder := gob.NewDecoder(os.Stdin); ; {
			o, err := receiveOrder(decoder)
			if err != nil {
				unix.Exit(0) // the host is done or gone, even if a command is running
			}
			orders <- o
		}
	}()
	for reports := gob.NewEncoder(os.Stdout); ; {
		result, err := s.obey(<-orders, reports)
		r := report{Result: result}
		if err != nil {
			r.Fault = err.Error()
		}
		if err := reports.Encode(r); err != nil {
			return err
		}
	}
}

// obey sends a command's files ahead, and returns the rest of its result.
func (s *supervisor) obey(o order, reports *gob.Encoder) (Result, error) {
	if o.Export != nil {
		return Result{}, sendExported(reports, o.Export)
	}
	result, err := s.run(o.Command)
	if err == nil {
		err = sendCollected(reports, result.Files)
	}
	result.Files = nil
	return result, err
}

func (s *supervisor) confine() error {
	runtime.GOMAXPROCS(2)
	// The kernel spares a first process SIGKILL and SIGSTOP. This drops the rest.
	signal.Notify(make(chan os.Signal, 1))
	// If the host runs short of memory, a box should be the first to go.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
	if err := s.closeInherited(); err != nil {
		return err
	}
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	box, err := boxFilter()
	if err != nil {
		return err
	}
	if s.filter, err = commandFilter(s.builds); err != nil {
		return err
	}
	// Not being dumpable closes this process's memory and files to its own user.
	if err := errors.Join(unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0), unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)); err != nil {
		return err
	}
	if _, err := box.load(unix.SECCOMP_FILTER_FLAG_TSYNC); err != nil {
		return err
	}
	return checkWalls(interfaces)
}

// closeInherited keeps any other descriptor that bubblewrap passed on from the commands.
func (s *supervisor) closeInherited() error {
	open, err := numbersIn("/proc/self/fd")
	for _, fd := range open {
		if fd > 2+s.lent {
			unix.CloseOnExec(fd)
		}
	}
	return err
}
