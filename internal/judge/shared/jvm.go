package shared

import (
	_ "embed"
	"slices"
	"strings"

	"moobot/internal/judge/sandbox"
)

//go:embed Driver.java
var jvmDriver []byte

var jvm = Runtime{
	Source:  sandbox.File{Path: "Driver.java", Data: jvmDriver},
	Compile: strings.Fields("-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx512m -m jdk.compiler/com.sun.tools.javac.Main Driver.java"),
	Keeps:   "Driver*.class",
	admits:  usesOnlyPlainLibrary,
	drive:   driveJVM,
}

// driveJVM needs a command that ends with "-cp FOLDER CLASS". Without the optimising compiler
// a batch takes less CPU time, and a long run is never faster than in a new process.
func driveJVM(fresh sandbox.Command) []string {
	folder := len(fresh.Args) - 2
	return slices.Concat(fresh.Args[:folder], []string{sandbox.Scratch, "-XX:TieredStopAtLevel=1", "Driver"}, fresh.Args[folder:])
}
