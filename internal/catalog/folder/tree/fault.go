package tree

import (
	"errors"
	"io/fs"
	"strings"

	"moobot/solver"
)

// Fault is something wrong with a problem, and never with a member's program.
type Fault struct {
	// File is the one at fault, or "".
	File string
	Why  solver.Text
}

func (f *Fault) Error() string { return f.Text().String() }

// Text names the file, and says what is wrong with it.
func (f *Fault) Text() solver.Text {
	if f.File == "" {
		return f.Why
	}
	return solver.Say("folder.fault").With("file", solver.Clip(f.File, 120)).Nest("why", f.Why)
}

// Describe makes a fault of an error in reading a file.
func Describe(name string, err error) error {
	if err == nil || errors.As(err, new(*Fault)) {
		return err
	}
	return Unreadable(name, err)
}

// Unreadable is the fault of a file that gave an error.
func Unreadable(name string, err error) *Fault {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the rest would show the host's folders
	}
	return &Fault{name, solver.Say("folder.unreadable").With("error", solver.Clip(strings.Join(strings.Fields(err.Error()), " "), 200))}
}

// TooLarge is the fault of a file that is over a limit in bytes.
func TooLarge(name string, limit int) *Fault {
	if limit < 1<<20 {
		return &Fault{name, solver.Say("folder.too_large_kib").Num("limit", limit>>10)}
	}
	return &Fault{name, solver.Say("folder.too_large").Num("limit", limit>>20)}
}
