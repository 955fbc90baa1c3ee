package shared

import (
	_ "embed"
	"path"
	"regexp"
	"slices"

	"moobot/internal/judge/harness"
	"moobot/internal/judge/sandbox"
)

//go:embed driver.js
var nodeDriver []byte

const nodeDriverName = "driver.js"

var node = Runtime{
	Sources: []sandbox.File{{Path: nodeDriverName, Data: nodeDriver}},
	Keeps:   nodeDriverName,
	admits:  isPlainFunction,
	drive:   driveNode,
}

// beyondContext matches what a bare context lacks, and what goes on after a call has returned.
var beyondContext = regexp.MustCompile(`\b(require|process|global|globalThis|Buffer|structuredClone|set(Timeout|Interval|Immediate)|async|Promise)\b`)

// isPlainFunction keeps whole programs out, since they read and write through Node's own library.
func isPlainFunction(program []sandbox.File) (isFunction bool) {
	for _, file := range program {
		if path.Base(file.Path) == harness.NodeCaller {
			isFunction = true
		} else if beyondContext.Match(file.Data) {
			return false
		}
	}
	return isFunction
}

// driveNode needs a command that ends with the caller's path and its argument.
func driveNode(fresh sandbox.Command) []string {
	return slices.Insert(slices.Clone(fresh.Args), len(fresh.Args)-2, nodeDriverName)
}
