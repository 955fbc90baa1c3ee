package shared

import (
	_ "embed"
	"slices"
	"strings"

	"moobot/internal/judge/harness"
	"moobot/internal/judge/sandbox"
)

//go:embed Driver.java
var jvmDriver []byte

var jvm = Runtime{
	Sources: []sandbox.File{{Path: "Driver.java", Data: jvmDriver}, harness.JVMCaller},
	Compile: strings.Fields("-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx512m -m jdk.compiler/com.sun.tools.javac.Main Driver.java " + harness.JVMCaller.Path),
	Keeps:   "Driver*.class",
	admits:  usesOnlyPlainLibrary,
	drive:   driveJVM,
}

// driveJVM needs a command that ends with "-cp PATH CLASS". The path starts with the program's
// folder, and the rest of it is loaded only once. Without the optimising compiler a batch takes
// less CPU time, and a long run is never faster than in a new process.
func driveJVM(fresh sandbox.Command) []string {
	at := len(fresh.Args) - 2
	path := strings.Split(fresh.Args[at], ":")
	folder := path[0]
	path[0] = sandbox.Scratch
	return slices.Concat(fresh.Args[:at], []string{strings.Join(path, ":"), "-XX:TieredStopAtLevel=1", "Driver", folder, fresh.Args[at+1]})
}
