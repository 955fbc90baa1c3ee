// Package sandbox runs untrusted programs under bubblewrap. docs/security.md has
// the threat model.
//
// A [Box] is one bubblewrap process. Its first process is a supervisor, which is
// this same executable, and which runs one command at a time. Everything crosses
// the wall as bytes on a pipe: the box can write to no file of the host's, and the
// host opens no path inside the box.
package sandbox

import (
	"errors"
	"time"
)

// Scratch is the working folder, and the only place that can be written.
const Scratch = "/tmp"

// Spec says what a box holds.
type Spec struct {
	// Shows are the host's files and folders that are visible, read-only and under
	// their own names. The system's shared libraries always are.
	Shows []string
	// Files are read-only too.
	Files []File
	// Env is added to a fixed environment. Nothing is inherited.
	Env []string
	// Builds lets commands start processes and make folders, and keeps the scratch
	// space from one command to the next.
	Builds bool
	// Scratch replaces the default working folder, and Disk is its size in bytes.
	Scratch string
	Disk    int64
}

// File is a file's place in the box and its content.
type File struct {
	Path string
	Data []byte
	// From, if set, is a file of the host's to use in place of Data.
	From string
}

// Command is one run of a program.
type Command struct {
	// Args start with the program's absolute path.
	Args  []string
	Stdin []byte
	// Env is added to the box's.
	Env []string
	// Files are written to the scratch space first.
	Files []File
	// Collect are patterns for the files to bring back from the scratch space. A
	// pattern matches a file's name in any folder.
	Collect []string
	Limits  Limits
	// Watch records the files that the program opens, and whether it asks for more
	// memory than it may use. It makes the program slower.
	Watch bool
}

// Limits cap a command with all that it starts. Sizes are in bytes.
type Limits struct {
	// Time caps CPU time, and apart from that the time spent asleep. Waiting for a
	// busy processor counts as neither.
	Time time.Duration
	// Memory caps resident memory.
	Memory int64
	// Reserves is set for a runtime that maps far more address space than it uses.
	Reserves bool
	// Threaded is set for a program that may start threads, whose stacks need address space.
	Threaded bool
	// Stack, if set, replaces the usual size of such a runtime's stacks.
	Stack int64
	// Sanitized is set for a program with the address sanitizer, which maps terabytes.
	// Only what it uses of them is capped.
	Sanitized bool
	// Output caps standard output, and each file.
	Output int64
}

// Mapped caps each process's address space. Programs map more than they touch: a
// vector that doubles, an array that is mostly unused.
func (l Limits) Mapped() int64 { return 2*l.Memory + 256<<20 }

// Limit names one of the caps.
type Limit int

// The caps that end a command.
const (
	NoLimit Limit = iota
	CPULimit
	IdleLimit
	MemoryLimit
	OutputLimit
	// FileLimit is the cap on the number of files.
	FileLimit
)

// Result is how a command ended.
type Result struct {
	// Signal names the signal that ended the program. Without one, Exit is its status.
	Signal string
	Exit   int
	// Exceeded is the cap that the command went past, whether or not that ended it.
	Exceeded Limit

	Time   time.Duration
	Memory int64

	Stdout []byte
	// Stderr lacks its middle if it was long.
	Stderr []byte
	Files  []File

	// Opened and Overreached are what Watch saw.
	Opened      []string
	Overreached bool
}

// OK reports whether the program ended well and within its limits.
func (r Result) OK() bool { return r.Signal == "" && r.Exit == 0 && r.Exceeded == NoLimit }

// The reasons why there is no sandbox.
var (
	ErrUnsupported  = errors.New("the sandbox needs Linux on x86-64 or ARM64")
	ErrNoBubblewrap = errors.New("bwrap is not installed")
	// ErrNoOpenat2 is what systemd's RestrictSUIDSGID and DynamicUser lead to.
	ErrNoOpenat2 = errors.New("the openat2 system call is blocked")
	// ErrNoNamespaces covers the mounts and the network inside them too.
	ErrNoNamespaces = errors.New("user namespaces are forbidden or restricted")
)
