package sandbox

import "slices"

const forkingMark = "--forking"

// Forking marks a command's arguments, so that its first thread may fork. There is one copy
// at a time, and like any program it can start no process.
func Forking(args []string) []string { return slices.Concat([]string{forkingMark}, args) }
