// Package shared runs a program on many small inputs in one started runtime, which spares
// each of them the runtime's start.
//
// What comes of it is only ever a reason to skip a fresh process: an output that is right,
// from a run that ended well and far within the limits. In every other case, and whenever a
// driver is unsure, there is no output, and the test gets a process of its own.
// docs/security.md has the model.
package shared

import (
	"strings"

	"moobot/internal/judge/sandbox"
)

// Runtime is one that runs can share, through a driver.
type Runtime struct {
	// Sources start with the driver's.
	Sources []sandbox.File
	// Compile, if set, are the arguments with which the runtime itself compiles them.
	Compile []string
	// Keeps is a pattern for the files that make up the driver.
	Keeps string

	// admits, if set, reports whether a program's files are fit to share the runtime.
	admits func(program []sandbox.File) bool
	// drive turns the arguments that run the program into those that run the driver.
	drive func(fresh sandbox.Command) []string
	// forCalls are the driver's further arguments for a batch with Calls.
	forCalls []string
}

// runtimes are by the name of the tool that runs a program.
var runtimes = map[string]*Runtime{"java": &jvm, "python3": &python, "node": &node}

// For returns the runtime of a language's command to run a program, or nil. Any language
// whose command starts with the same tool shares it.
func For(run string) *Runtime {
	tool, _, _ := strings.Cut(run, " ")
	return runtimes[tool]
}

// Admits reports whether a built program may share the runtime.
func (r *Runtime) Admits(program []sandbox.File) bool { return r.admits == nil || r.admits(program) }
