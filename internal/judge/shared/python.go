package shared

import (
	_ "embed"
	"slices"

	"moobot/internal/judge/sandbox"
)

//go:embed driver.py
var pythonDriver []byte

const pythonDriverName = "driver.py"

var python = Runtime{
	Sources:  []sandbox.File{{Path: pythonDriverName, Data: pythonDriver}},
	Keeps:    pythonDriverName,
	drive:    drivePython,
	forCalls: []string{"calls"},
}

// drivePython needs a command that ends with the program's path.
func drivePython(fresh sandbox.Command) []string {
	var contestFile string
	if len(fresh.Files) > 0 {
		contestFile = fresh.Files[0].Path
	}
	last := len(fresh.Args) - 1
	return sandbox.Forking(slices.Concat(fresh.Args[:last], []string{pythonDriverName, fresh.Args[last], contestFile}))
}
