package shared

import (
	"bytes"
	"fmt"
	"time"

	"moobot/internal/judge/sandbox"
)

const (
	// MaxInput is the size of the largest input that may share a runtime.
	MaxInput = 16 << 10
	// maxBatchTime keeps a batch from holding a processor for long.
	maxBatchTime = time.Second
	// maxRunTime is the longest that a shared run may take. The time of a slower test is worth measuring.
	maxRunTime = 100 * time.Millisecond
)

// Batch is some inputs for one started runtime.
//
// The driver reads each input after a line with its size. For each run it writes a record: the
// line "failed", or the output after a line with the microseconds that it took and its size.
// It stops early once it cannot give the next run a clean start.
type Batch struct {
	Runtime *Runtime
	// Driver are the files that Runtime.Keeps matches.
	Driver []sandbox.File
	// Fresh is the command that would run one of the inputs in a process of its own.
	Fresh  sandbox.Command
	Inputs []string
	// Calls lets a function's runs share one process of Python, which is several times as fast
	// as a fork each. Its modules keep their state, so that is for searches and not for verdicts.
	Calls bool
}

// Run is what came of one input. Unless it is OK, it counts for no verdict.
type Run struct {
	OK bool
	// Ended is set if the run ended well, even if it was too slow to be OK.
	Ended  bool
	Output string
	// Time lacks the runtime's start, and is the driver's word.
	Time time.Duration
}

// Command returns what runs the batch. All of its runs together get a part of one test's time.
func (b Batch) Command() sandbox.Command {
	var stdin []byte
	for _, input := range b.Inputs {
		stdin = fmt.Appendf(stdin, "%d\n%s", len(input), input)
	}
	limits := b.Fresh.Limits
	limits.Time = min(limits.Time/4, maxBatchTime)
	args := b.Runtime.drive(b.Fresh)
	if b.Calls {
		args = append(args, b.Runtime.forCalls...)
	}
	return sandbox.Command{Args: args, Stdin: stdin, Files: b.Driver, Limits: limits}
}

// Runs returns a run for each input that the driver got through, in order. It returns none unless
// the whole batch took at most half of what one test may, by the sandbox's measure.
func (b Batch) Runs(ran sandbox.Result) (runs []Run) {
	limits := b.Fresh.Limits
	if ran.Time > limits.Time/2 || ran.Memory > limits.Memory/2 || ran.Exceeded == sandbox.MemoryLimit {
		return nil
	}
	for rest := ran.Stdout; len(runs) < len(b.Inputs); {
		var run Run
		var whole bool
		run, rest, whole = readRecord(rest)
		if !whole {
			break
		}
		runs = append(runs, run)
	}
	return runs
}

func readRecord(records []byte) (run Run, rest []byte, whole bool) {
	header, rest, found := bytes.Cut(records, []byte("\n"))
	if !found {
		return Run{}, nil, false
	}
	if string(header) == "failed" {
		return Run{}, rest, true
	}
	var microseconds, size uint32
	_, err := fmt.Sscanf(string(header), "%d %d", &microseconds, &size)
	if err != nil || int64(size) > int64(len(rest)) {
		return Run{}, nil, false
	}
	took := time.Duration(microseconds) * time.Microsecond
	return Run{OK: took <= maxRunTime, Ended: true, Output: string(rest[:size]), Time: took}, rest[size:], true
}
